# Sam is told the sum of two numbers, and Polly their product.
puzzle "Sum and product"

unknown x, y: 2..99
x < y and x + y <= 100

Sam sees x + y
Polly sees x * y

Polly says I don't know
Sam says I knew that Polly didn't know
Polly says I know
Sam says I know

ask x, y

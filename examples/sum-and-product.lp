puzzle "Sum and product"
story "Two whole numbers are chosen. Sam is told only their sum, and Polly only their product. Both reason perfectly, and neither lies."

unknown x, y: 2..99
x < y and x + y <= 100

Sam sees x + y
Polly sees x * y

Polly says I don't know
Sam says I knew that Polly didn't know
Polly says I know
Sam says I know

ask x as "What is the smaller number?", y as "What is the larger?"

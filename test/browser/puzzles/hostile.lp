puzzle "</script><b>Tom & Jerry</b> {title}"

category "<i>who</i>": "</script>", "<!--", "a &amp; b"
category what: "<img src=x onerror=alert(1)>", "\" onclick=\"alert(1)", "__proto__"

1. "</script>" is "__proto__" as "<script>alert(1)</script> & more"
2. "<!--" is "<img src=x onerror=alert(1)>"

ask what of "a &amp; b"

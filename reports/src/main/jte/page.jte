@param String title
@param String style
@param String body
@param String script
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="referrer" content="no-referrer">
  <meta http-equiv="Content-Security-Policy"
        content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
  <link rel="icon" href="data:,">
  <title>${title}</title>
  $unsafe{style}
</head>
<body>
$unsafe{body}
<dialog class="zoom" aria-label="Enlarged screen"></dialog>
$unsafe{script}
</body>
</html>

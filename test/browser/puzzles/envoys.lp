puzzle "The envoys"

category country: Chad, Peru
pool envoy: Jo, Kay, Lan
category month: May, June

1. Jo is June and Jo is not Chad
2. not Kay is_used

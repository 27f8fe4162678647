# Holds the grader, so that PrairieLearn need not copy it for each submission. It holds no scenario and no answer.
FROM {{base}}
COPY {{jar}} /opt/playmark/

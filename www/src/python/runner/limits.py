"""What a program may use. `limits.ts` states the same figures to the reader, and a test compares them."""

SOURCE_CHARACTERS = 200_000
KEPT_OUTPUT_CHARACTERS = 20_000
PRINTED_CHARACTERS = 2_000_000
SCRIPT_STEPS = 2_000_000
RUN_SECONDS = 7
RECORDED_STEPS = 20_000

// A few packets of any kind at any moment of a game, and the answers to them.
//
// Must reach: versions_explain guesses_judge received_join_proves_password
// Must reach: chat_hear requests_take member_leave participant_resign membership_take_refusal
// Must reach: hashes_write fetch_take_block room_tournament_start
#include "fuzz/fuzz.h"
#include "fuzz/moments.h"
#include "fuzz/rogue_steps.h"

FUZZ_WORLDS(game_moments)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    rogue_steps_run(reader_over(data, size),
                    (StepLimits){.steps = 8, .frames = 1, .last_frames = 1});
    return 0;
}

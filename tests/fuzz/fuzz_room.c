// Any packets over twenty seconds of a game, among restarts, lost cables and newcomers.
//
// Must reach: room_server_restore room_client_restore matches_call_off room_tournament_score
// Must reach: presence_give_back
#include "fuzz/fuzz.h"
#include "fuzz/moments.h"
#include "fuzz/rogue_steps.h"

FUZZ_WORLDS(game_moments)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    rogue_steps_run(reader_over(data, size),
                    (StepLimits){.steps = 32, .frames = 600, .last_frames = 9, .mishaps = true});
    return 0;
}

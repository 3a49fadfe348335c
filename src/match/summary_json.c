#include "match/summary_json.h"

#include "sim/snapshot.h"

void match_write_summary(const SimState *state, int32_t stalled_ms, uint64_t bytes_sent,
                         const char *replay, Json *json) {
    json_int(json, "ticks", state->tick);
    json_hash(json, "hash", sim_hash(state));
    json_string(json, "result", result_name(state->result));
    json_begin_object(json, "plays");
    for (int32_t seat = 0; seat < state->seat_count; seat++) {
        json_int(json, seat_name(seat), state->seats[seat].plays);
    }
    json_end_object(json);
    json_int(json, "stalled_ms", stalled_ms);
    json_unsigned(json, "bytes_sent", bytes_sent);
    json_string(json, "replay", replay);
    json_string(json, "ending", ending_name(state->ending));
}

void match_print_summary(const SimState *state, int32_t stalled_ms, uint64_t bytes_sent,
                         const char *replay, FILE *out) {
    Json json = {0};
    json_begin_object(&json, NULL);
    match_write_summary(state, stalled_ms, bytes_sent, replay, &json);
    json_end_object(&json);
    json_print(&json, out);
}

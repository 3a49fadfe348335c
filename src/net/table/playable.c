#include "playable.h"

#include "content/rules_text.h"
#include "net/table.h"

bool table_can_play(const Match *match, Error *error) {
    const LogHeader *header = match_header(match);
    if (header->setup.cheats) {
        return error_set(error, "the host has turned cheats on");
    }
    if (!header->network || header->kind != MATCH_ORDINARY || header->delay < 1 ||
        header->delay > NET_MAX_DELAY) {
        return error_set(error, "it is not set up for the network");
    }
    return rules_check_work(match_rules(match), error);
}

// A command on its way to a tick: checked, and then queued or sent through the feed.
#include "internal.h"

bool match_command_is_cheat(const Command *command) {
    return command->kind == COMMAND_PUT || command->kind == COMMAND_ELIXIR ||
           command->kind == COMMAND_CLEAR;
}

Ticks match_delay(const Match *match) {
    return match->fed ? match->header.delay : 0;
}

static void list_all_pending(const Match *match, CommandList *pending) {
    *pending = match->queue;
    if (match->fed && match->feed.pending != NULL) {
        match->feed.pending(match->feed.context, pending);
    }
}

Refusal match_check(Match *match, const Command *command) {
    if (match->fed && match->feed.send == NULL) {
        return REFUSAL_MALFORMED;
    }
    // A puzzle allows cheats for the sake of red's push alone.
    if (match_kind_has_one_try(match->header.kind) && match_command_is_cheat(command) &&
        (command->kind != COMMAND_PUT || command->seat != SIDE_RED)) {
        return REFUSAL_NO_CHEATS;
    }
    CommandList pending;
    list_all_pending(match, &pending);
    if (pending.count == MAX_TICK_COMMANDS) {
        return REFUSAL_TOO_MANY;
    }
    if (pending.count == 0) {
        return sim_check(&match->rules, &match->state, command);
    }
    return sim_check_queued(&match->rules, &match->state, &pending, command, &match->scratch);
}

Refusal match_submit(Match *match, const Command *command) {
    const Refusal refusal = match_check(match, command);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    const bool taken = match->fed ? match->feed.send(match->feed.context, command)
                                  : command_list_add(&match->queue, *command);
    return taken ? REFUSAL_NONE : REFUSAL_TOO_MANY;
}

void match_pending(const Match *match, int32_t seat, CommandList *pending) {
    CommandList all;
    list_all_pending(match, &all);
    pending->count = 0;
    for (int32_t i = 0; i < all.count; i++) {
        if (all.items[i].seat == seat) {
            command_list_add(pending, all.items[i]);
        }
    }
}

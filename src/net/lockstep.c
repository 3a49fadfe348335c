// Which commands belong to which tick. A command that is given when N ticks have run goes into tick
// N + delay; all earlier ticks are decided, and stay so even across a crash.
#include "internal.h"

enum {
    PROMISE_AHEAD = TICKS_PER_SECOND
};

static Ticks within_limit(const NetSession *session, Ticks tick) {
    return session->tick_limit > 0 ? min_i32(tick, session->tick_limit) : tick;
}

void lockstep_decide(NetSession *session) {
    Lockstep *lockstep = &session->round.lockstep;
    if (session->status.stage != NET_PLAYING || !session_is_player(session) || !lockstep->heard ||
        session->self.now_us < lockstep->starts_us) {
        return;
    }
    const Ticks decided = within_limit(session, session->round.tick + lockstep->delay);
    if (decided > lockstep->promised) {
        lockstep->promised = within_limit(session, decided + PROMISE_AHEAD);
        journal_promise(session, lockstep->promised);
    }
    lockstep->decided = max_i32(lockstep->decided, decided);
}

bool lockstep_is_catching_up(const NetSession *session) {
    const Round *round = &session->round;
    const Ticks usual = round->tick + round->lockstep.delay;
    return round->lockstep.decided > usual + 2 * PROMISE_AHEAD;
}

bool net_submit(NetSession *session, const Command *command) {
    Lockstep *lockstep = &session->round.lockstep;
    Schedule *own = &lockstep->own;
    if (session->status.stage != NET_PLAYING || command->seat != session->status.seat ||
        !session_is_player(session) || lockstep_is_catching_up(session)) {
        return false;
    }
    const Ticks last = own->count > 0 ? own->items[own->count - 1].tick : 0;
    const Ticks tick =
        max_i32(max_i32(session->round.tick + lockstep->delay, lockstep->decided), last);
    if (within_limit(session, tick + 1) <= tick ||
        own->count - schedule_find(own, tick) >= NET_TICK_COMMANDS || !schedule_reserve(own, 1)) {
        return false;
    }
    journal_command(session, tick, command);
    schedule_add(own, tick, command);
    return true;
}

void net_pending(const NetSession *session, CommandList *commands) {
    commands->count = 0;
    if (session->status.stage == NET_PLAYING) {
        schedule_list(&session->round.lockstep.own, session->round.tick, INT32_MAX, commands);
    }
}

static bool is_due(const NetSession *session) {
    const Round *round = &session->round;
    if (audit_found_desync(session)) {
        // Only as far as the other side, so that the two saved states are of one tick.
        return round->tick < round->audit.their_stop && !round->over;
    }
    return pace_is_due(&round->pace, round->lockstep.their_tick - round->tick);
}

bool lockstep_take(NetSession *session, CommandList *commands) {
    Round *round = &session->round;
    Lockstep *lockstep = &round->lockstep;
    if (!is_due(session)) {
        return false;
    }
    if (round->tick >= min_i32(lockstep->decided, lockstep->received)) {
        pace_stall(&round->pace);
        return false;
    }
    const bool is_host = session->self.is_host;
    schedule_list(is_host ? &lockstep->own : &lockstep->theirs, round->tick, round->tick + 1,
                  commands);
    schedule_list(is_host ? &lockstep->theirs : &lockstep->own, round->tick, round->tick + 1,
                  commands);
    schedule_forget_before(&lockstep->theirs, round->tick + 1);
    return true;
}

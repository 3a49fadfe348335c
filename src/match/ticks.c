// Moving a match through time: by the clock, by a feed, by single steps and backwards.
#include "internal.h"

static void note_first_play(FirstPlays *plays, int32_t card, Ticks tick) {
    for (int32_t i = 0; i < plays->count; i++) {
        if (plays->cards[i] == card) {
            return;
        }
    }
    plays->cards[plays->count] = card;
    plays->ticks[plays->count++] = tick;
}

static void forget_first_plays(FirstPlays *plays, Ticks after) {
    while (plays->count > 0 && plays->ticks[plays->count - 1] > after) {
        plays->count--;
    }
}

static void step_and_note(Match *match, const CommandList *commands, EventList *events) {
    sim_step(&match->rules, &match->state, commands, events);
    history_add_tick(&match->history, &match->rules, &match->state, events);
    for (int32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->kind == EVENT_PLAYED) {
            note_first_play(&match->first_plays[event->subject], event->card, match->state.tick);
        }
    }
}

void match_apply(Match *match, const CommandList *commands, EventList *events) {
    if (match_is_over(match)) {
        return;
    }
    step_and_note(match, commands, events != NULL ? events : &match->unheard);
    log_add_tick(&match->log, &match->rules, commands, &match->state);
    if (match_is_over(match)) {
        match_finish_programs(match);
    }
    if (commands == NULL || !match->state.cheats) {
        return;
    }
    for (int32_t i = 0; i < commands->count && match->first_cheat == 0; i++) {
        match->first_cheat = match_command_is_cheat(&commands->items[i]) ? match->state.tick : 0;
    }
}

void match_observe(Match *match, MatchObserver *observer, void *context) {
    match->observer = observer;
    match->observer_context = context;
}

static void tell_observer(const Match *match, const EventList *events) {
    if (match->observer != NULL) {
        match->observer(match->observer_context, &match->state, events);
    }
}

void match_tell_of_jump(Match *match) {
    match->events.count = 0;
    match->fraction = 1.0F;
    tell_observer(match, NULL);
}

void match_set_feed(Match *match, const MatchFeed *feed) {
    match->fed = true;
    match->feed = *feed;
    match->queue.count = 0;
}

void match_run_tick(Match *match, const CommandList *commands) {
    if (match_is_over(match)) {
        return;
    }
    match_apply(match, commands, &match->events);
    tell_observer(match, &match->events);
}

bool match_step(Match *match) {
    if (match->fed || match_is_over(match)) {
        return false;
    }
    match_ask_bots(match);
    match_apply(match, &match->queue, &match->events);
    match->queue.count = 0;
    match->fraction = 1.0F;
    tell_observer(match, &match->events);
    return true;
}

static bool step_by_feed(Match *match) {
    const MatchFeed *feed = &match->feed;
    CommandList commands;
    commands.count = 0;
    if (match_is_over(match) || !feed->next(feed->context, &commands)) {
        tick_clock_stall(&match->clock);
        return false;
    }
    match_run_tick(match, &commands);
    feed->ran(feed->context);
    return true;
}

int32_t match_advance(Match *match, int64_t now_us) {
    if (match->fed ? match->feed.next == NULL : match->paused) {
        return 0;
    }
    const FeedPace pace = match->fed ? match->feed.pace(match->feed.context) : (FeedPace){WHOLE, 0};
    const int32_t due = max_i32(tick_clock_read(&match->clock, now_us, pace.speed), pace.late);
    int32_t run = 0;
    match->yielding = false;
    // The observer may pause the match, as the tutorial does.
    while (run < due && !match->paused && !match->yielding &&
           (match->fed ? step_by_feed(match) : match_step(match))) {
        run++;
    }
    match->fraction = match_is_over(match) ? 1.0F : tick_clock_fraction(&match->clock);
    return run;
}

void match_yield(Match *match) {
    match->yielding = !match->fed;
}

float match_fraction(const Match *match) {
    return match->fraction;
}

void match_pause(Match *match, bool paused) {
    match->paused = paused && !match->fed;
    if (match->paused) {
        tick_clock_stop(&match->clock);
    }
}

bool match_is_paused(const Match *match) {
    return match->paused;
}

bool match_rewind_start(Match *match, Ticks tick) {
    if (tick > match->state.tick || match_kind_has_one_try(match->header.kind)) {
        return false;
    }
    const Ticks reachable = match->log.failed ? match->log.covered : match->state.tick;
    const CheckedLog log = {&match->rules, &match->header.setup, match->log.bytes, match->log.size,
                            match->log.header_size};
    Rewind *rewind = &match->rewind;
    rewind->to = clamp_i32(tick, 0, reachable);
    keyframes_restore(&match->keyframes, &log, rewind->to, &match->scratch, &rewind->reader);
    rewind->from = rewind->reader.tick;
    log_reader_promise(&rewind->reader, rewind->to); // the last ticks may have left no record
    return true;
}

bool match_rewind_step(Match *match) {
    LogReader *reader = &match->rewind.reader;
    LogTick tick;
    if (reader->tick >= match->rewind.to ||
        log_read_tick(reader, match->log.bytes, match->log.size, &tick, NULL) != LOG_READ_TICK) {
        return false;
    }
    sim_step(&match->rules, &match->scratch, &tick.commands, NULL);
    keyframes_note(&match->keyframes, &match->scratch, reader);
    return true;
}

Percent match_rewind_progress(const Match *match) {
    const Rewind *rewind = &match->rewind;
    return scale_i32(WHOLE, rewind->reader.tick - rewind->from,
                     max_i32(rewind->to - rewind->from, 1));
}

void match_rewind_finish(Match *match) {
    while (match_rewind_step(match)) {
    }
    const Ticks target = match->rewind.to;
    sim_copy(&match->state, &match->scratch);
    log_cut(&match->log, target);
    keyframes_cut(&match->keyframes, target);
    history_cut(&match->history, target);
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        forget_first_plays(&match->first_plays[seat], target);
    }
    match->first_cheat = match->first_cheat > target ? 0 : match->first_cheat;
    match->queue.count = 0;
    match_tell_of_jump(match);
}

void match_rewind(Match *match, Ticks tick) {
    if (match_rewind_start(match, tick)) {
        match_rewind_finish(match);
    }
}

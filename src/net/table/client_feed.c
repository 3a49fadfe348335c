// Which commands belong to which tick, and when that tick is due.
#include "client.h"
#include "match/feed.h"

enum {
    FAR_BEHIND = 2 * TICKS_PER_SECOND,
    PLAYERS_SLACK = 2,
    SPECTATORS_SLACK = TICKS_PER_SECOND / 2,
    MOST_LATE_TICKS = 6, // in one update
    MOST_CATCH_UP_TICKS = 900,

    LEAD_SMOOTHING = 8,
    LEAD_TOLERANCE = LEAD_UNITS / 2,
    SLOWING_PER_TICK = 3, // percent
    MAX_SLOWING = 10,
};

static bool has_ending(const TableClient *client) {
    return client->ending.outcome != OUTCOME_NONE;
}

Ticks feed_confirmed(const TableClient *client) {
    Ticks confirmed = INT32_MAX;
    for (int32_t seat = 0; seat < client->assignment.seat_count; seat++) {
        confirmed = min_i32(confirmed, client->seats[seat].known.end);
    }
    return confirmed;
}

bool feed_is_catching_up(const TableClient *client) {
    const Ticks tick = client_tick(client);
    bool behind = client->checking || client->latest.front - tick > FAR_BEHIND;
    for (int32_t seat = 0; seat < client->assignment.seat_count; seat++) {
        behind |=
            client->assignment.resume[seat] - tick > FAR_BEHIND + 2 * match_delay(client->match);
    }
    return behind;
}

static bool list_tick(const TableClient *client, Ticks tick, CommandList *commands) {
    commands->count = 0;
    for (int32_t i = 0; i < client->assignment.seat_count; i++) {
        const ClientSeat *seat = &client->seats[i];
        const bool is_own = seats_have(client->assignment.granted, i) &&
                            tick >= client->assignment.resume[i] && tick < seat->own.end;
        if (tick >= seat->known.end && !is_own) {
            return false;
        }
        stream_list(is_own ? &seat->own : &seat->known, tick, tick + 1, commands);
    }
    return true;
}

static void decide(TableClient *client) {
    const Ticks decided = client_tick(client) + match_delay(client->match);
    for (int32_t i = 0; i < client->assignment.seat_count; i++) {
        SeatStream *own = &client->seats[i].own;
        own->end =
            seats_have(client->assignment.granted, i) ? max_i32(own->end, decided) : own->end;
    }
}

static bool take_command(void *context, const Command *command) {
    TableClient *client = context;
    if (!seats_have(client->assignment.granted, command->seat) ||
        command->kind == COMMAND_FORFEIT || feed_is_catching_up(client)) {
        return false;
    }
    const Ticks tick = stream_add(&client->seats[command->seat].own,
                                  client_tick(client) + match_delay(client->match), command);
    if (tick != NONE) {
        client_journal_command(client, tick, command);
    }
    return tick != NONE;
}

static void list_pending(void *context, CommandList *commands) {
    const TableClient *client = context;
    commands->count = 0;
    for (int32_t seat = 0; seat < client->assignment.seat_count; seat++) {
        if (seats_have(client->assignment.granted, seat) || !client->was_assigned) {
            stream_list(&client->seats[seat].own, client_tick(client), INT32_MAX, commands);
        }
    }
}

static bool is_held(const TableClient *client) {
    const LatestRelay *latest = &client->latest;
    return latest->hold != HOLD_NONE && !has_ending(client) &&
           (latest->hold != HOLD_COUNTING || client->now_us < latest->resume_us);
}

// The tick that the match may not pass for now.
static Ticks gate(const TableClient *client) {
    Ticks gate = has_ending(client) ? client->ending.ticks : INT32_MAX;
    gate = is_held(client) ? client->latest.front : gate;
    const Ticks limit = client->assignment.seats == 0 ? client->config.tick_limit : 0;
    return limit > 0 ? min_i32(gate, limit) : gate;
}

static FeedPace choose_pace(void *context) {
    const TableClient *client = context;
    const bool plays = client->assignment.seats != 0;
    const bool hurries = has_ending(client) && client->ending.outcome != OUTCOME_PLAYED &&
                         client->ending.outcome != OUTCOME_STOPPED;
    const Ticks target = hurries
                             ? client->ending.ticks
                             : client->latest.front - (plays ? PLAYERS_SLACK : SPECTATORS_SLACK);
    const Ticks late = target - client_tick(client);
    // The time that packets travel is in every lead, so half the difference is the true one.
    const int32_t excess = (client->lead - client->latest.others_lead) / 2 - LEAD_TOLERANCE;
    const Percent slowing = clamp_i32(excess * SLOWING_PER_TICK / LEAD_UNITS, 0, MAX_SLOWING);
    return (FeedPace){
        .speed = WHOLE - (client->assignment.granted != 0 ? slowing : 0),
        .late = min_i32(late, late > FAR_BEHIND ? MOST_CATCH_UP_TICKS : MOST_LATE_TICKS),
    };
}

static bool next_tick(void *context, CommandList *commands) {
    TableClient *client = context;
    const Ticks tick = client_tick(client);
    client->blocked =
        client->checking || tick >= gate(client) || !list_tick(client, tick, commands);
    if (!client->blocked && client->assignment.granted != 0 && !feed_is_catching_up(client)) {
        match_ask_bots(client->match);
    }
    return !client->blocked;
}

static void note_tick(void *context) {
    TableClient *client = context;
    hashes_note(&client->hashes, match_state(client->match));
    decide(client);
}

static void start_check(TableClient *client) {
    client->check = log_reader_start(match_log(client->match)->header_size);
    client->checking = client_tick(client) > 0;
    log_reader_promise(&client->check, client_tick(client));
}

void feed_attach(TableClient *client) {
    match_set_feed(client->match, &(MatchFeed){
                                      .context = client,
                                      .send = client->assignment.seats != 0 ? take_command : NULL,
                                      .pending = list_pending,
                                      .pace = choose_pace,
                                      .next = next_tick,
                                      .ran = note_tick,
                                  });
    hashes_note(&client->hashes, match_state(client->match));
    start_check(client);
}

void feed_follow_assignment(TableClient *client, const Assignment *assignment) {
    // After a power cut a server may have less than it had, and then hear of those ticks anew.
    const bool restarted = assignment->incarnation != client->assignment.incarnation;
    for (int32_t i = 0; i < assignment->seat_count; i++) {
        ClientSeat *seat = &client->seats[i];
        if (restarted) {
            stream_cut(&seat->known, 0);
        }
        if (seats_have(assignment->granted, i)) {
            stream_cut(&seat->known, assignment->resume[i]);
            seat->own.end = max_i32(seat->own.end, assignment->resume[i]);
        }
    }
    if (restarted) {
        client->ending = (TableEnding){0};
    }
    client->assignment = *assignment;
    client->was_assigned = true;
    if (client->match != NULL) {
        start_check(client);
    }
}

static void measure_lead(TableClient *client) {
    Ticks others = INT32_MAX;
    for (int32_t seat = 0; seat < client->assignment.seat_count; seat++) {
        if (!seats_have(client->assignment.seats, seat)) {
            others = min_i32(others, client->seats[seat].known.end);
        }
    }
    if (others != INT32_MAX && !is_held(client) && !feed_is_catching_up(client)) {
        const Ticks ahead = client_tick(client) - (others - match_delay(client->match));
        const int32_t sample = clamp_i32(ahead * LEAD_UNITS, -MAX_LEAD, MAX_LEAD);
        client->lead += divide_rounded(sample - client->lead, LEAD_SMOOTHING);
    }
}

void feed_take_relay(TableClient *client, TableRelay *relay) {
    for (int32_t i = 0; i < client->assignment.seat_count; i++) {
        ClientSeat *seat = &client->seats[i];
        const bool granted = seats_have(client->assignment.granted, i);
        const Ticks resume = client->assignment.resume[i];
        if (seats_have(relay->with_piece, i)) {
            stream_take(&seat->known, &relay->pieces[i], granted ? resume : INT32_MAX);
        }
        if (granted && seat->known.end >= resume) {
            stream_extend(&seat->known, &seat->own, min_i32(relay->acks[i], seat->own.end));
        }
    }
    measure_lead(client);
}

static bool lists_equal(const CommandList *a, const CommandList *b) {
    bool equal = a->count == b->count;
    for (int32_t i = 0; equal && i < a->count; i++) {
        equal = commands_equal(&a->items[i], &b->items[i]);
    }
    return equal;
}

static void rewind_to(TableClient *client, Ticks tick) {
    match_rewind(client->match, tick);
    hashes_note(&client->hashes, match_state(client->match));
    client->checking = client->checking && client->check.tick < tick;
    if (client->checking) {
        start_check(client);
    }
}

// Ticks that were run on this member's word alone, or before a restart, may not be the room's.
static void check_log(TableClient *client) {
    const MatchLog *log = match_log(client->match);
    CommandList rooms;
    LogTick ours;
    while (client->checking && list_tick(client, client->check.tick, &rooms)) {
        const Ticks tick = client->check.tick;
        if (log_read_tick(&client->check, log->bytes, log->size, &ours, NULL) != LOG_READ_TICK ||
            !lists_equal(&rooms, &ours.commands)) {
            client->checking = false;
            rewind_to(client, tick);
        }
        client->checking &= client->check.tick < client_tick(client);
    }
}

void feed_run(TableClient *client) {
    // A state that is out of step is kept as it is, for the report.
    if (has_ending(client) && client->ending.outcome != OUTCOME_OUT_OF_STEP &&
        client_tick(client) > client->ending.ticks) {
        rewind_to(client, client->ending.ticks);
    }
    decide(client);
    check_log(client);
    match_advance(client->match, client->now_us);
}

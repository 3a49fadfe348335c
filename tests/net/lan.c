#include "net/lan.h"

#include <stdlib.h>
#include <string.h>

#include "replay/reader.h"
#include "sim/snapshot.h"
#include "support/shipped.h"

enum {
    FIRST_IP = 0x0a000001,
    TRY_EVERY_TICKS = 20,
    // After a rejoin a command waits for the end of the journal's promise.
    LONGEST_EXTRA_WAIT = 2 * TICKS_PER_SECOND,
};

static void *need(void *memory) {
    if (memory == NULL) {
        abort();
    }
    return memory;
}

Lan *lan_create(uint64_t seed, LinkShape shape) {
    Lan *lan = need(calloc(1, sizeof *lan));
    lan->content = shipped_content();
    lan->rng = rng_seeded(seed);
    lan->shape = shape;
    return lan;
}

void lan_destroy(Lan *lan) {
    for (int32_t i = 0; i < lan->machine_count; i++) {
        Machine *machine = lan->machines[i];
        net_match_free(&machine->game);
        link_clear(&machine->inbox);
        text_free(&machine->journal);
        text_free(&machine->log);
        free(machine);
    }
    free(lan);
}

const NetStatus *machine_status(const Machine *machine) {
    return net_status(machine->game.session);
}

const SimState *machine_state(const Machine *machine) {
    return match_state(machine->game.match);
}

int64_t machine_clock_us(const Machine *machine) {
    return machine->clock_start_us + machine->lan->now_us * machine->clock_permille / 1000;
}

void lan_send(Machine *from, Address to, const uint8_t *bytes, size_t size) {
    Lan *lan = from->lan;
    const Machine *receiver = NULL;
    for (int32_t i = 0; i < lan->machine_count; i++) {
        Machine *machine = lan->machines[i];
        if (machine == from || machine->address.port != to.port ||
            (machine->address.ip != to.ip && to.ip != IP_BROADCAST)) {
            continue;
        }
        receiver = machine;
        if (!from->mute && !machine->deaf && machine->game.session != NULL) {
            link_send(&machine->inbox, &lan->shape, &lan->rng, lan->now_us, from->address, bytes,
                      size);
        }
    }
    if (lan->tap != NULL) {
        lan->tap(lan->tap_context, from, receiver, bytes, size);
    }
}

static void send_datagram(void *machine, Address to, const uint8_t *bytes, size_t size) {
    lan_send(machine, to, bytes, size);
}

static bool write_journal(void *context, JournalWrite write, const uint8_t *bytes, size_t size) {
    Machine *machine = context;
    if (write != JOURNAL_REMOVE && machine->disk_full) {
        return false;
    }
    if (write != JOURNAL_APPEND) {
        text_cut(&machine->journal, 0);
    }
    if (size > 0) {
        text_add_bytes(&machine->journal, (const char *)bytes, size);
    }
    return true;
}

static const char *forget_given(void *context, Match *match) {
    Machine *machine = context;
    (void)match;
    machine->given_count = machine->game.previous == NULL ? machine->given_count : 0;
    machine->played_at = 0;
    return "";
}

static NetIo io_of(Machine *machine) {
    return (NetIo){machine, send_datagram, write_journal};
}

static void start_clock(Machine *machine) {
    Lan *lan = machine->lan;
    machine->clock_start_us = (int64_t)(rng_next(&lan->rng) >> 20U);
    machine->next_frame_us = lan->now_us + rng_below(&lan->rng, (int32_t)machine->frame_us);
}

Machine *lan_add(Lan *lan, NetConfig config) {
    const Rules *rules = &lan->content->rules;
    Machine *machine = need(calloc(1, sizeof *machine));
    config.secret[0] = rng_next(&lan->rng);
    config.secret[1] = rng_next(&lan->rng);
    config.rules = rules;
    config.built_in_rules_hash = lan->content->rules_hash;
    machine->lan = lan;
    machine->config = config;
    machine->address = (Address){FIRST_IP + (uint32_t)lan->machine_count,
                                 config.role == NET_HOST ? DEFAULT_PORT : 40000};
    machine->frame_us = 16667;
    machine->clock_permille = 1000;
    start_clock(machine);
    lan->machines[lan->machine_count++] = machine;

    const NetIo io = io_of(machine);
    NetSession *session = need(net_create(&config, &io, machine_clock_us(machine)));
    machine->game = (NetMatch){.session = session,
                               .seed = rng_next(&lan->rng),
                               .on_match = forget_given,
                               .context = machine};
    if (config.role == NET_HOST) {
        lan->host = lan->host != NULL ? lan->host : machine;
        net_set_match(session, rules, lan->content->rules_hash, 0, rules->modes[0].arenas[0],
                      NET_DEFAULT_DELAY);
    } else {
        lan->guest = lan->guest == NULL && config.role == NET_GUEST ? machine : lan->guest;
        net_connect(session, (Address){FIRST_IP, DEFAULT_PORT});
    }
    return machine;
}

Lan *lan_create_match(uint64_t seed, LinkShape shape, Ticks tick_limit) {
    Lan *lan = lan_create(seed, shape);
    lan_add(lan,
            (NetConfig){NET_HOST, .name = "Ada", .skip_lobby = true, .tick_limit = tick_limit});
    lan_add(lan,
            (NetConfig){NET_GUEST, .name = "Bo", .skip_lobby = true, .tick_limit = tick_limit});
    return lan;
}

Refusal machine_give(Machine *machine, Command command) {
    command.seat = machine_status(machine)->seat;
    const Refusal refusal = match_submit(machine->game.match, &command);
    if (refusal == REFUSAL_NONE && machine->given_count < MAX_GIVEN) {
        machine->given[machine->given_count++] = (Given){command, machine_state(machine)->tick};
    }
    return refusal;
}

static Command random_command(Machine *machine) {
    Rng *rng = &machine->lan->rng;
    const SimState *state = machine_state(machine);
    const Rules *rules = match_rules(machine->game.match);
    const int32_t seat = machine_status(machine)->seat;
    if (state->phase == PHASE_DRAFT) {
        return (Command){COMMAND_PICK, .pick = {state->seats[seat].picks, rng_below(rng, 2)}};
    }
    if (rng_chance(rng, 3)) {
        return (Command){COMMAND_EMOTE, .emote = rng_below(rng, 4)};
    }
    const Arena *arena = &rules->arenas[state->arena];
    const int32_t slot = rng_below(rng, rules->modes[state->mode].hand_size);
    Cell cell = {.x = rng_below(rng, arena->width)};
    cell.y = rng_between(rng, arena->height / 2, arena->height - 1);
    return (Command){COMMAND_PLAY, .play = {state->seats[seat].order[slot],
                                            arena_cell_for(arena, seat_side(seat), cell)}};
}

static void run_frame(Machine *machine) {
    const int64_t now_us = machine_clock_us(machine);
    Flight flight;
    while (link_take(&machine->inbox, machine->lan->now_us, &flight)) {
        net_receive(machine->game.session, flight.from, flight.bytes, flight.size, now_us);
        free(flight.bytes);
    }
    net_match_update(&machine->game, now_us);
    const NetStatus *status = machine_status(machine);
    if (status->stage == NET_PLAYING && status->seat != NONE && !machine->idle &&
        machine_state(machine)->tick >= machine->played_at + TRY_EVERY_TICKS) {
        machine->played_at = machine_state(machine)->tick;
        machine_give(machine, random_command(machine));
    }
}

void lan_run(Lan *lan, int32_t milliseconds) {
    const int64_t end_us = lan->now_us + (int64_t)milliseconds * 1000;
    for (;;) {
        Machine *next = lan->machines[0];
        for (int32_t i = 1; i < lan->machine_count; i++) {
            next = lan->machines[i]->next_frame_us < next->next_frame_us ? lan->machines[i] : next;
        }
        if (next->next_frame_us > end_us) {
            break;
        }
        lan->now_us = next->next_frame_us;
        next->next_frame_us += next->frame_us;
        if (next->game.session != NULL && !next->asleep) {
            run_frame(next);
        }
    }
    lan->now_us = end_us;
}

static bool all_are_at(const Lan *lan, NetStage stage) {
    for (int32_t i = 0; i < lan->machine_count; i++) {
        const Machine *machine = lan->machines[i];
        if (machine->game.session != NULL && machine_status(machine)->stage != stage) {
            return false;
        }
    }
    return true;
}

bool lan_run_until(Lan *lan, NetStage stage, int32_t limit_ms) {
    for (int32_t ms = 0; ms < limit_ms && !all_are_at(lan, stage); ms += 20) {
        lan_run(lan, 20);
    }
    return all_are_at(lan, stage);
}

void machine_kill(Machine *machine, Percent log_kept) {
    text_cut(&machine->log, 0);
    if (machine->game.match != NULL) {
        const MatchLog *log = match_log(machine->game.match);
        text_add_bytes(&machine->log, (const char *)log->bytes,
                       log->size * (size_t)log_kept / WHOLE);
    }
    net_match_free(&machine->game);
    link_clear(&machine->inbox);
}

bool machine_rejoin(Machine *machine, Error *error) {
    // A copy, since restoring writes the journal anew.
    Text journal = {0};
    text_add_bytes(&journal, text_string(&machine->journal), machine->journal.size);
    const uint8_t *bytes = (const uint8_t *)text_string(&journal);
    const NetIo io = io_of(machine);
    NetConfig config = {.rules = machine->config.rules, .name = machine->config.name};
    config.secret[0] = rng_next(&machine->lan->rng);
    start_clock(machine);
    JournalSummary summary;
    machine->game.session =
        net_restore(&config, &io, bytes, journal.size, machine_clock_us(machine), error);
    const bool rejoined =
        machine->game.session != NULL && net_read_journal(bytes, journal.size, &summary, error) &&
        net_match_resume(&machine->game, &summary, (const uint8_t *)machine->log.bytes,
                         machine->log.size, error);
    text_free(&journal);
    return rejoined;
}

static bool log_has_all_given(const Machine *machine) {
    const MatchLog *log = match_log(machine->game.match);
    const int32_t seat = machine_status(machine)->seat;
    LogReader reader = log_reader_start(log->header_size);
    LogTick tick;
    int32_t found = 0;
    while (log_read_tick(&reader, log->bytes, log->size, &tick, NULL) == LOG_READ_TICK) {
        for (int32_t i = 0; i < tick.commands.count; i++) {
            const Command *command = &tick.commands.items[i];
            if (command->seat == seat &&
                (found == machine->given_count ||
                 !commands_equal(command, &machine->given[found++].command))) {
                return false;
            }
        }
    }
    // Only what was given in the last moments may have come too late to run.
    const Ticks wait = match_header(machine->game.match)->delay +
                       (machine->log.bytes != NULL ? LONGEST_EXTRA_WAIT : 0);
    return found == machine->given_count ||
           machine->given[found].tick + wait >= machine_state(machine)->tick;
}

const char *lan_match_fault(const Lan *lan) {
    const Machine *players[] = {lan->host, lan->guest};
    for (int32_t i = 0; i < SIDE_COUNT; i++) {
        const NetStatus *status = machine_status(players[i]);
        // A long outage after the last tick ends the session, and leaves the match as it was.
        if (!status->match_ended) {
            return status->stage == NET_FAILED ? status->message.message : "the match did not end";
        }
        if (!log_has_all_given(players[i])) {
            return "a play was lost or repeated";
        }
    }
    const MatchLog *blue = match_log(lan->host->game.match);
    const MatchLog *red = match_log(lan->guest->game.match);
    if (machine_state(lan->host)->result != machine_state(lan->guest)->result) {
        return "the results differ";
    }
    if (sim_hash(machine_state(lan->host)) != sim_hash(machine_state(lan->guest))) {
        return "the hashes differ";
    }
    const bool same = blue->size == red->size && memcmp(blue->bytes, red->bytes, red->size) == 0;
    return same ? NULL : "the logs differ";
}

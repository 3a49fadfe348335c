#include "net/lan.h"

#include <stdlib.h>
#include <string.h>

#include "net/fixed_random.h"
#include "replay/reader.h"
#include "sim/snapshot.h"
#include "support/shipped.h"

enum {
    TRY_EVERY_TICKS = 20,
    GUEST_PORT = 40000,
};

#define EVERY_MACHINE UINT64_MAX

static void need(bool enough) {
    if (!enough) {
        abort();
    }
}

Lan *lan_create(uint64_t seed, LinkShape shape) {
    Lan *lan = calloc(1, sizeof *lan);
    need(lan != NULL);
    fixed_random_start();
    lan->content = shipped_content();
    lan->rng = rng_seeded(seed);
    lan->shape = shape;
    return lan;
}

static void end_program(Machine *machine) {
    station_free(&machine->station);
    match_destroy(machine->match);
    match_destroy(machine->opening);
    machine->match = NULL;
    machine->opening = NULL;
    machine->match_count = 0;
    machine->endings_seen = 0;
    machine->fatal_write = 0;
    machine->dying = false;
    link_clear(&machine->inbox);
}

void lan_destroy(Lan *lan) {
    for (int32_t i = 0; i < lan->machine_count; i++) {
        Machine *machine = lan->machines[i];
        end_program(machine);
        free(machine->taken);
        text_free(&machine->journal);
        for (int32_t file = 0; file < ROOM_JOURNALS; file++) {
            text_free(&machine->room_journals[file]);
        }
        text_free(&machine->log);
        free(machine);
    }
    free(lan);
}

bool machine_is_alive(const Machine *machine) {
    return machine->station.client != NULL;
}

RoomClient *machine_client(const Machine *machine) {
    return machine->station.client;
}

const RoomView *machine_view(const Machine *machine) {
    return room_client_view(machine->station.client);
}

const TableView *machine_table(const Machine *machine) {
    return &machine_view(machine)->table;
}

const SimState *machine_state(const Machine *machine) {
    return match_state(machine->match);
}

int64_t machine_clock_us(const Machine *machine) {
    return machine->clock_start_us + machine->lan->now_us * machine->clock_permille / 1000;
}

void machine_cut_off(Machine *machine, bool cut) {
    machine->deaf = cut;
    machine->mute = cut;
}

void lan_send(Machine *from, NetAddress to, const uint8_t *bytes, size_t size) {
    Lan *lan = from->lan;
    const Machine *receiver = NULL;
    const uint16_t room = to.machine != EVERY_MACHINE ? net_address_room(to) : 0;
    to = room != 0 ? net_address_in_room(to, 0) : to;
    from->bytes_sent += size;
    for (int32_t i = 0; i < lan->machine_count; i++) {
        Machine *machine = lan->machines[i];
        if (machine == from || machine->address.port != to.port ||
            (machine->address.machine != to.machine && to.machine != EVERY_MACHINE)) {
            continue;
        }
        receiver = machine;
        if (!from->mute && !from->dying && !machine->deaf &&
            (machine_is_alive(machine) || machine->options.role == ROLE_STRANGER)) {
            link_send(&machine->inbox, &lan->shape, &lan->rng, lan->now_us,
                      net_address_in_room(from->address, room), bytes, size);
        }
    }
    if (lan->tap != NULL) {
        lan->tap(lan->tap_context, from, receiver, bytes, size);
    }
}

static void send_datagram(void *machine, NetAddress to, const uint8_t *bytes, size_t size) {
    lan_send(machine, to, bytes, size);
}

static void send_around(void *machine, NetAddress like, const uint8_t *bytes, size_t size) {
    if (net_address_room(like) == 0) {
        lan_send(machine, (NetAddress){EVERY_MACHINE, like.port}, bytes, size);
    }
}

static bool receive_datagram(void *context, NetDatagram *datagram) {
    Machine *machine = context;
    Flight flight;
    if (!link_take(&machine->inbox, machine->lan->now_us, &flight)) {
        return false;
    }
    free(machine->taken);
    machine->taken = flight.bytes;
    *datagram = (NetDatagram){.from = flight.from, .bytes = flight.bytes, .size = flight.size};
    return true;
}

static bool is_near(void *machine, NetAddress from) {
    (void)from;
    return !((const Machine *)machine)->options.hidden;
}

static bool write_to(Machine *machine, Text *file, JournalWrite write, const uint8_t *bytes,
                     size_t size) {
    if (write != JOURNAL_REMOVE && machine->disk_full) {
        return false;
    }
    if (machine->dying) {
        return true;
    }
    if (machine->fatal_write > 0 && --machine->fatal_write == 0) {
        machine->dying = true;
        size = write == JOURNAL_APPEND ? (size_t)rng_below(&machine->lan->rng, (int32_t)size) : 0;
        write = JOURNAL_APPEND;
    }
    if (write != JOURNAL_APPEND) {
        text_cut(file, 0);
    }
    if (size > 0) {
        text_add_bytes(file, (const char *)bytes, size);
    }
    return true;
}

static bool write_journal(void *context, int32_t file, JournalWrite write, const uint8_t *bytes,
                          size_t size) {
    need(file == 0);
    Machine *machine = context;
    return write_to(machine, &machine->journal, write, bytes, size);
}

static bool write_room_journal(void *context, int32_t file, JournalWrite write,
                               const uint8_t *bytes, size_t size) {
    Machine *machine = context;
    return write_to(machine, &machine->room_journals[file], write, bytes, size);
}

static DealStamp stamp_deal(void *context, bool first) {
    (void)first;
    return (DealStamp){.seed = rng_next(&((Machine *)context)->lan->rng)};
}

static void note_finished(void *context, const Match *match) {
    const Machine *machine = context;
    const Lan *lan = machine->lan;
    if (lan->finished != NULL && !machine->dying) {
        lan->finished(lan->tap_context, match);
    }
}

static Match *open_match(void *context, const uint8_t *header, size_t size, SeatSet seats,
                         const char *note, Error *error) {
    Machine *machine = context;
    const Text *log = &machine->log;
    match_destroy(machine->opening);
    machine->opening = note != NULL && log->size >= size && memcmp(log->bytes, header, size) == 0
                           ? match_open((const uint8_t *)log->bytes, log->size, NULL)
                           : NULL;
    if (machine->opening == NULL) {
        machine->opening = match_open(header, size, error);
    }
    for (int32_t seat = 0; machine->opening != NULL && seat < MAX_SEATS; seat++) {
        if (seats_have(seats, seat) && machine->has_bot) {
            match_seat_bot(machine->opening, seat, machine->bot, NULL);
        } else if (seats_have(seats, seat)) {
            match_seat_person(machine->opening, seat, "", NULL);
        }
    }
    if (note == NULL) {
        machine->given_count = 0;
        machine->stood_in = 0;
    }
    return machine->opening;
}

static StationServices services_of(Machine *machine) {
    const Content *content = machine->lan->content;
    const MachineOptions *options = &machine->options;
    return (StationServices){
        .member = {.transport = &machine->transport,
                   .journal = {machine, write_journal},
                   .lender = {machine, open_match},
                   .rules = &content->rules,
                   .built_in_rules_hash = content->rules_hash,
                   .auto_ready = options->skip_lobby,
                   .unattended = options->unattended,
                   .countdown_ms = options->countdown_ms,
                   .tick_limit = options->tick_limit},
        .room = {.journal = {machine, write_room_journal},
                 .context = machine,
                 .stamp = stamp_deal,
                 .finished = note_finished},
    };
}

static void start_clock(Machine *machine) {
    Lan *lan = machine->lan;
    machine->clock_start_us = (int64_t)(rng_next(&lan->rng) >> 20U);
    machine->next_frame_us = lan->now_us + rng_below(&lan->rng, (int32_t)machine->frame_us);
}

static void start_program(Machine *machine) {
    const MachineOptions *options = &machine->options;
    const StationServices services = services_of(machine);
    const RoomPerson persons[] = {{options->name, options->deck}, {.name = options->second_name}};
    const int32_t people = options->second_name != NULL ? 2 : 1;
    const int64_t now_us = machine_clock_us(machine);
    if (options->role == ROLE_HOST) {
        const Rules *rules =
            options->rules != NULL ? options->rules : &machine->lan->content->rules;
        const int32_t mode = options->mode != NULL ? rules_find_mode(rules, options->mode) : 0;
        const RoomOptions room = {.rules = rules,
                                  .mode = mode,
                                  .arena = rules->modes[mode].arenas[0],
                                  .delay = NET_DEFAULT_DELAY,
                                  .password = options->password,
                                  .wait_ms = options->wait_ms,
                                  .party = options->party,
                                  .play = options->play,
                                  .quick_start = options->skip_lobby,
                                  .players = options->players,
                                  .bot = BOT_EASY};
        need(station_host(&machine->station, &services, &room, persons, people, now_us, NULL));
        return;
    }
    machine->station.client = room_client_create(&services.member, persons,
                                                 options->role == ROLE_GUEST ? people : 0, now_us);
    need(machine->station.client != NULL);
    const RoomPass pass = {
        .seed = secret_key_random(), .address = {HOST_IP, DEFAULT_PORT}, .invite = options->invite};
    room_client_connect(machine->station.client, options->pass != NULL ? options->pass : &pass,
                        options->password, now_us);
}

Machine *lan_add(Lan *lan, MachineOptions options) {
    Machine *machine = calloc(1, sizeof *machine);
    need(machine != NULL && lan->machine_count < MAX_MACHINES);
    machine->lan = lan;
    machine->options = options;
    machine->transport = (Transport){.context = machine,
                                     .send = send_datagram,
                                     .receive = receive_datagram,
                                     .send_around = send_around,
                                     .is_near = is_near};
    machine->address = (NetAddress){HOST_IP + (uint32_t)lan->machine_count,
                                    options.role == ROLE_HOST ? DEFAULT_PORT : GUEST_PORT};
    machine->frame_us = 16667;
    machine->clock_permille = 1000;
    start_clock(machine);
    lan->machines[lan->machine_count++] = machine;
    lan->host = lan->host == NULL && options.role == ROLE_HOST ? machine : lan->host;
    lan->guest = lan->guest == NULL && options.role == ROLE_GUEST ? machine : lan->guest;
    if (options.role != ROLE_STRANGER) {
        start_program(machine);
    }
    return machine;
}

static Lan *create_players(uint64_t seed, LinkShape shape, Ticks tick_limit, int32_t count) {
    static const char *const names[] = {"Ada", "Bo", "Cy", "Di"};
    Lan *lan = lan_create(seed, shape);
    for (int32_t i = 0; i < count; i++) {
        const Machine *machine =
            lan_add(lan, (MachineOptions){.role = i == 0 ? ROLE_HOST : ROLE_GUEST,
                                          .name = names[i],
                                          .skip_lobby = true,
                                          .tick_limit = tick_limit,
                                          .mode = count > SIDE_COUNT ? "teams" : NULL});
        // One after the other, so that machine n has seat n.
        while (count > SIDE_COUNT && i < count - 1 &&
               machine_view(machine)->stage == ROOM_CONNECTING) {
            lan_run(lan, 20);
        }
    }
    return lan;
}

Lan *lan_create_match(uint64_t seed, LinkShape shape, Ticks tick_limit) {
    return create_players(seed, shape, tick_limit, SIDE_COUNT);
}

Lan *lan_create_teams(uint64_t seed, LinkShape shape, Ticks tick_limit) {
    return create_players(seed, shape, tick_limit, MAX_SEATS);
}

Refusal machine_give(Machine *machine, Command command) {
    const SeatSet seats = machine_table(machine)->seats;
    command.seat = seats_have(seats, command.seat) ? command.seat : max_i32(seats_first(seats), 0);
    const Refusal refusal = match_submit(machine->match, &command);
    if (refusal == REFUSAL_NONE && machine->given_count < MAX_GIVEN) {
        machine->given[machine->given_count++] = (Given){command, machine_state(machine)->tick};
    }
    return refusal;
}

static Command random_command(Machine *machine, int32_t seat) {
    Rng *rng = &machine->lan->rng;
    const SimState *state = machine_state(machine);
    const Rules *rules = match_rules(machine->match);
    if (state->phase == PHASE_DRAFT) {
        return (Command){COMMAND_PICK, seat, .pick = {state->seats[seat].picks, rng_below(rng, 2)}};
    }
    if (rng_chance(rng, 3)) {
        return (Command){COMMAND_EMOTE, seat, .emote = rng_below(rng, 4)};
    }
    const Arena *arena = &rules->arenas[state->arena];
    const int32_t slot = rng_below(rng, rules->modes[state->mode].hand_size);
    Cell cell = {.x = rng_below(rng, arena->width)};
    cell.y = rng_between(rng, arena->height / 2, arena->height - 1);
    cell = arena_cell_for(arena, seat_side(seat), cell);
    // As a person's hand would, it shows its team-mate where it points.
    match_set_aim(machine->match, seat, (SeatAim){true, state->seats[seat].order[slot], cell});
    if (state->seat_count > SIDE_COUNT && rng_chance(rng, 3)) {
        return (Command){COMMAND_MARK, seat, .mark = cell};
    }
    return (Command){COMMAND_PLAY, seat, .play = {state->seats[seat].order[slot], cell}};
}

static void follow_station(Machine *machine) {
    const RoomView *view = machine_view(machine);
    if (view->match_count != machine->match_count) {
        match_destroy(machine->match);
        machine->match = machine->opening;
        machine->opening = NULL;
        machine->match_count = view->match_count;
        machine->played_at = 0;
        room_client_keep_note(machine_client(machine), "begun");
    }
}

static void run_frame(Machine *machine) {
    station_update(&machine->station, machine_clock_us(machine));
    follow_station(machine);
    if (machine->dying) {
        machine_kill(machine, WHOLE);
        return;
    }
    const RoomView *view = machine_view(machine);
    if (view->table.outcome != OUTCOME_NONE && machine->endings_seen != view->match_count) {
        machine->endings_seen = view->match_count;
        if (machine->lan->seen != NULL && view->table.seats != 0) {
            machine->lan->seen(machine->lan->tap_context, machine);
        }
    }
    for (int32_t i = 0; view->table.stand_ins != 0 && i < machine->lan->machine_count; i++) {
        machine->lan->machines[i]->stood_in |= view->table.stand_ins;
    }
    if (view->stage == ROOM_PLAYING && !machine->idle && !machine->has_bot &&
        machine_state(machine)->tick >= machine->played_at + TRY_EVERY_TICKS) {
        machine->played_at = machine_state(machine)->tick;
        for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
            if (seats_have(view->table.seats, seat)) {
                machine_give(machine, random_command(machine, seat));
            }
        }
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
        if (machine_is_alive(next) && !next->asleep) {
            run_frame(next);
        }
    }
    lan->now_us = end_us;
}

static bool all_are_at(const Lan *lan, RoomStage stage) {
    for (int32_t i = 0; i < lan->machine_count; i++) {
        const Machine *machine = lan->machines[i];
        if (machine_is_alive(machine) && machine_view(machine)->stage != stage) {
            return false;
        }
    }
    return true;
}

bool lan_run_until(Lan *lan, RoomStage stage, int32_t limit_ms) {
    for (int32_t ms = 0; ms < limit_ms && !all_are_at(lan, stage); ms += 20) {
        lan_run(lan, 20);
    }
    return all_are_at(lan, stage);
}

void machine_kill(Machine *machine, Percent log_kept) {
    text_cut(&machine->log, 0);
    if (machine->match != NULL) {
        const MatchLog *log = match_log(machine->match);
        text_add_bytes(&machine->log, (const char *)log->bytes,
                       log->size * (size_t)log_kept / WHOLE);
    }
    machine->killed_us = machine->lan->now_us;
    end_program(machine);
}

static JournalBytes copy_of(const Text *text, Text *copy) {
    text_add_bytes(copy, text_string(text), text->size);
    return (JournalBytes){(const uint8_t *)text_string(copy), copy->size};
}

bool machine_rejoin(Machine *machine, Error *error) {
    // Copies, since restoring writes the journals anew.
    Text member = {0};
    Text room[ROOM_JOURNALS] = {0};
    SavedJournals saved = {.member = copy_of(&machine->journal, &member),
                           .age_ms = us_to_ms(machine->lan->now_us - machine->killed_us)};
    for (int32_t file = 0; file < ROOM_JOURNALS; file++) {
        saved.room[file] = copy_of(&machine->room_journals[file], &room[file]);
    }
    const StationServices services = services_of(machine);
    start_clock(machine);
    const bool rejoined =
        station_restore(&machine->station, &services, &saved, machine_clock_us(machine), error);
    if (rejoined) {
        follow_station(machine);
    } else {
        end_program(machine);
    }
    text_free(&member);
    for (int32_t file = 0; file < ROOM_JOURNALS; file++) {
        text_free(&room[file]);
    }
    return rejoined;
}

static int32_t next_given(const Machine *machine, int32_t seat, int32_t from) {
    while (from < machine->given_count && machine->given[from].command.seat != seat) {
        from++;
    }
    return from;
}

static bool log_has_all_given(const Machine *machine, int32_t seat) {
    const MatchLog *log = match_log(machine->match);
    LogReader reader = log_reader_start(log->header_size);
    LogTick tick;
    int32_t next = next_given(machine, seat, 0);
    while (log_read_tick(&reader, log->bytes, log->size, &tick, NULL) == LOG_READ_TICK) {
        for (int32_t i = 0; i < tick.commands.count; i++) {
            const Command *command = &tick.commands.items[i];
            if (command->seat != seat || command->kind == COMMAND_FORFEIT) {
                continue;
            }
            if (next == machine->given_count ||
                !commands_equal(command, &machine->given[next].command)) {
                return false;
            }
            next = next_given(machine, seat, next + 1);
        }
    }
    // Only what was given in the last moments may have come too late to run. After a rejoin a
    // command can wait for ticks that were decided before it.
    const Ticks delay = match_header(machine->match)->delay;
    const Ticks wait = machine->log.bytes != NULL ? 3 * delay + 2 * TICKS_PER_SECOND : delay;
    // A forfeit takes the place of whatever its seat gave for the last tick.
    const Ticks taken = machine_state(machine)->ending == ENDING_FORFEIT ? 1 : 0;
    return next == machine->given_count ||
           machine->given[next].tick + wait + taken >= machine_state(machine)->tick;
}

bool machine_plays_are_logged(const Machine *machine) {
    const SeatSet seats = machine_table(machine)->seats & (SeatSet)~machine->stood_in;
    bool logged = true;
    for (int32_t seat = 0; seat < MAX_SEATS && !machine->has_bot; seat++) {
        logged &= !seats_have(seats, seat) || log_has_all_given(machine, seat);
    }
    return logged;
}

static const char *machine_fault(const Machine *machine, const Machine *host) {
    const RoomView *view = machine_view(machine);
    if (view->table.outcome == OUTCOME_NONE || view->table.outcome == OUTCOME_OUT_OF_STEP) {
        return view->table.outcome == OUTCOME_NONE ? "the match did not end" : "a desync";
    }
    if (view->table.outcome != machine_table(host)->outcome) {
        return view->stage == ROOM_CLOSED ? view->reason.text : "the outcomes differ";
    }
    if (!machine_plays_are_logged(machine)) {
        return "a play was lost or repeated";
    }
    const MatchLog *ours = match_log(machine->match);
    const MatchLog *hosts = match_log(host->match);
    if (machine_state(machine)->result != machine_state(host)->result) {
        return "the results differ";
    }
    if (sim_hash(machine_state(machine)) != sim_hash(machine_state(host))) {
        return "the hashes differ";
    }
    const bool same =
        ours->size == hosts->size && memcmp(ours->bytes, hosts->bytes, ours->size) == 0;
    return same ? NULL : "the logs differ";
}

const char *lan_match_fault(const Lan *lan) {
    const char *fault = machine_is_alive(lan->host) ? NULL : "the host is dead";
    for (int32_t i = 0; i < lan->machine_count && fault == NULL; i++) {
        fault =
            machine_is_alive(lan->machines[i]) ? machine_fault(lan->machines[i], lan->host) : NULL;
    }
    return fault;
}

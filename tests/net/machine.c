// A machine's program: its start, its frames, its disk, its death and its rejoin.
#include "net/machine.h"

#include <string.h>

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

void machine_destroy(Machine *machine) {
    end_program(machine);
    free(machine->taken);
    text_free(&machine->journal);
    for (int32_t file = 0; file < ROOM_JOURNALS; file++) {
        text_free(&machine->room_journals[file]);
    }
    text_free(&machine->log);
    free(machine);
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

static const Content *content_of(const Machine *machine) {
    return machine->options.content != NULL ? machine->options.content : machine->lan->content;
}

static StationServices services_of(Machine *machine) {
    const Content *content = content_of(machine);
    const MachineOptions *options = &machine->options;
    return (StationServices){
        .member = {.transport = &machine->transport,
                   .journal = {machine, write_journal},
                   .lender = {machine, open_match},
                   .rules = &content->rules,
                   .pack = content_pack(content),
                   .built_in_rules_hash = machine->lan->content->rules_hash,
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

void machine_start(Machine *machine) {
    const MachineOptions *options = &machine->options;
    start_clock(machine);
    if (options->role == ROLE_STRANGER) {
        return;
    }
    const StationServices services = services_of(machine);
    const RoomPerson persons[] = {{options->name, options->deck}, {.name = options->second_name}};
    const int32_t people = options->second_name != NULL ? 2 : 1;
    const int64_t now_us = machine_clock_us(machine);
    if (options->role == ROLE_HOST) {
        const Rules *rules = options->rules != NULL ? options->rules : &content_of(machine)->rules;
        const int32_t mode = options->mode != NULL ? rules_find_mode(rules, options->mode) : 0;
        const RoomOptions room = {.rules = rules,
                                  .mode = mode,
                                  .arena = rules->modes[mode].arenas[0],
                                  .pack = content_pack(content_of(machine)),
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

void machine_run_frame(Machine *machine) {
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
    machine_play_at_random(machine);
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

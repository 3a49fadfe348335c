#include "net/party_trial.h"

#include "base/utf8.h"
#include "net/party_ledger.h"

enum {
    MATCH_TICKS = 180,
    FRAME_US = 40000,
    SLICE_MS = 500,
    LONGEST_EVENING_MS = 3 * 60 * 60 * 1000,
};

#define NEVER INT64_MAX

typedef struct {
    Lan *lan;
    Rng rng;
    PartyTally *tally;
    Error *fault;
    bool failed;
    bool winding_down;
    char names[MAX_MACHINES][16];
    int64_t back_us[MAX_MACHINES]; // when a dead one rejoins, or a cable is plugged in again
} Evening;

static void ask(const Machine *machine, RoomRequest request) {
    room_client_request(machine_client(machine), &request);
}

static bool is_in(const Machine *machine) {
    return machine_is_alive(machine) && machine_view(machine)->stage != ROOM_CLOSED;
}

static void add_machine(Evening *evening, MachineOptions options) {
    const int32_t index = evening->lan->machine_count;
    if (index == MAX_MACHINES) {
        return;
    }
    utf8_copy_clean(evening->names[index], sizeof evening->names[index],
                    message_of("Guest%d", index).text);
    options.name = options.name != NULL ? options.name : evening->names[index];
    options.second_name = rng_chance(&evening->rng, 10) ? "Friend" : NULL;
    options.unattended = rng_chance(&evening->rng, 95);
    lan_add(evening->lan, options)->frame_us = FRAME_US;
    evening->tally->joins++;
}

static RoomFormat random_format(Rng *rng, int32_t guests) {
    RoomFormat play = {.format = (Format)rng_below(rng, FORMAT_KNOCKOUT + 1)};
    play.best_of = rng_chance(rng, 60) ? 1 : 3 + 2 * rng_below(rng, 2);
    play.bans = rng_chance(rng, 30);
    // Everyone against everyone would take all night.
    if (guests > 8 && play.format != FORMAT_FREE_PLAY) {
        play.format = FORMAT_KNOCKOUT;
    }
    return play;
}

static void gather(Evening *evening) {
    Rng *rng = &evening->rng;
    const int32_t guests = rng_chance(rng, 8) ? rng_between(rng, 9, 31) : rng_between(rng, 2, 6);
    MachineOptions host = {ROLE_HOST, .party = true, .tick_limit = MATCH_TICKS};
    host.play = random_format(rng, guests);
    host.mode = rng_chance(rng, 25) ? "teams" : NULL;
    host.wait_ms = rng_between(rng, 15, 60) * 1000;
    add_machine(evening, host);
    for (int32_t i = 0; i < guests; i++) {
        add_machine(evening, (MachineOptions){.role = ROLE_GUEST});
    }
    lan_run(evening->lan, 3000);
    if (rng_chance(rng, 25)) {
        room_client_set_people(machine_client(evening->lan->host), 0);
    }
    for (int32_t bots = rng_below(rng, 3); bots > 0; bots--) {
        ask(evening->lan->host, (RoomRequest){REQUEST_ADD_BOT, .level = BOT_EASY});
    }
    ask(evening->lan->host, (RoomRequest){.kind = REQUEST_START});
}

static void look_for_a_game(Evening *evening, const Machine *machine) {
    static const RoomRequestKind kinds[] = {REQUEST_QUEUE, REQUEST_QUEUE, REQUEST_SIT,
                                            REQUEST_CHALLENGE, REQUEST_STAND};
    Rng *rng = &evening->rng;
    const RoomView *view = machine_view(machine);
    RoomRequest request = {.kind = kinds[rng_below(rng, COUNT_OF(kinds))]};
    request.table = rng_below(rng, 3);
    request.member = rng_below(rng, evening->lan->machine_count);
    for (int32_t i = 0; i < MAX_MEMBERS; i++) {
        if (view->members[i].challenged == view->member) {
            request = (RoomRequest){REQUEST_CHALLENGE, .member = i};
        }
    }
    ask(machine, request);
}

static void ban_a_card(Evening *evening, const Machine *machine) {
    const Rules *rules = &evening->lan->content->rules;
    RoomRequest request = {REQUEST_BAN, .seat = seats_first(machine_view(machine)->seats)};
    utf8_copy_clean(request.card_id, sizeof request.card_id,
                    rules->cards[rng_below(&evening->rng, rules->card_count)].id);
    ask(machine, request);
}

// What people do when nothing goes wrong.
static void behave(Evening *evening, Machine *machine) {
    Rng *rng = &evening->rng;
    const RoomView *view = machine_view(machine);
    RoomClient *client = machine_client(machine);
    if (view->stage == ROOM_PLAYING && view->table.seats != 0) {
        if (rng_chance(rng, 8)) {
            machine_give(machine, (Command){.kind = COMMAND_SURRENDER});
        }
    } else if (evening->winding_down) {
        room_client_set_ready(client, view->state.pairing != NONE);
    } else if (view->seats != 0 && rng_chance(rng, 10)) {
        ban_a_card(evening, machine);
    } else if (view->seats != 0 && rng_chance(rng, 50)) {
        room_client_set_ready(client, true);
    } else if (rng_chance(rng, 10) && view->people > 0) {
        look_for_a_game(evening, machine);
    } else if (rng_chance(rng, 5)) {
        room_client_watch(client, rng_chance(rng, 50) ? WATCH_ANY : rng_between(rng, NONE, 2));
    } else if (rng_chance(rng, 2)) {
        room_client_say(client, "Good game");
    }
}

static int64_t a_while_from_now(Evening *evening) {
    const int32_t longest_ms = rng_chance(&evening->rng, 75) ? 8000 : 70000;
    return evening->lan->now_us + ms_to_us(rng_between(&evening->rng, 1, longest_ms));
}

// At once, or in the middle of one of its next writes.
static void crash(Evening *evening, int32_t index) {
    Machine *machine = evening->lan->machines[index];
    evening->back_us[index] = a_while_from_now(evening);
    if (rng_chance(&evening->rng, 50)) {
        machine_kill(machine, rng_below(&evening->rng, WHOLE + 1));
    } else {
        machine->fatal_write = rng_between(&evening->rng, 1, 60);
    }
}

static void trouble_guest(Evening *evening, int32_t index) {
    Machine *machine = evening->lan->machines[index];
    const int32_t dice = rng_below(&evening->rng, 100);
    if (dice < 40) {
        evening->tally->kills++;
        crash(evening, index);
    } else if (dice < 55) {
        evening->tally->kills++;
        machine_kill(machine, 0);
        evening->back_us[index] = NEVER;
        if (dice < 48) {
            add_machine(evening, (MachineOptions){ROLE_GUEST, .name = machine->options.name});
        }
    } else if (dice < 75) {
        evening->tally->leaves++;
        station_leave(&machine->station, dice < 65);
        machine_kill(machine, WHOLE);
        evening->back_us[index] = a_while_from_now(evening);
    } else if (dice < 90) {
        machine_cut_off(machine, true);
        evening->back_us[index] = a_while_from_now(evening);
    } else {
        room_client_set_people(machine_client(machine), machine_view(machine)->people > 0 ? 0 : 1);
    }
}

static void make_trouble(Evening *evening) {
    Rng *rng = &evening->rng;
    const int32_t index = rng_between(rng, 1, evening->lan->machine_count - 1);
    const int32_t dice = rng_below(rng, 100);
    if (dice < 2) {
        add_machine(evening,
                    (MachineOptions){.role = rng_chance(rng, 70) ? ROLE_GUEST : ROLE_SPECTATOR});
    } else if (dice < 4 && is_in(evening->lan->host)) {
        evening->tally->host_crashes++;
        crash(evening, 0);
    } else if (dice < 12 && is_in(evening->lan->machines[index])) {
        trouble_guest(evening, index);
    }
}

// Whoever has given up on the host presses Rejoin once that is back.
static void come_back(Evening *evening, int32_t index) {
    Machine *machine = evening->lan->machines[index];
    machine_cut_off(machine, false);
    if (is_in(machine) || (index > 0 && !is_in(evening->lan->host))) {
        return;
    }
    if (machine_is_alive(machine)) {
        machine_kill(machine, WHOLE);
    }
    Error error;
    if ((index == 0 || machine->journal.size > 0) && !machine_rejoin(machine, &error)) {
        evening->failed = true;
        error_set(evening->fault, "machine %d cannot rejoin: %s", index, error.message);
    }
}

static void run_slice(Evening *evening) {
    Lan *lan = evening->lan;
    lan_run(lan, SLICE_MS);
    for (int32_t i = 0; i < lan->machine_count; i++) {
        if (lan->now_us >= evening->back_us[i]) {
            come_back(evening, i);
        }
        if (is_in(lan->machines[i])) {
            behave(evening, lan->machines[i]);
        }
    }
}

static bool is_over(const Evening *evening) {
    const Lan *lan = evening->lan;
    bool over = is_in(lan->host) && room_server_is_settled(lan->host->station.server, true);
    for (int32_t i = 0; i < lan->machine_count; i++) {
        over &= evening->back_us[i] == NEVER || lan->now_us > evening->back_us[i];
    }
    return over;
}

// Until all has been quiet for long enough that everyone has the news.
static bool wind_down(Evening *evening) {
    enum {
        QUIET_MS = 6000
    };
    evening->winding_down = true;
    for (int32_t i = 0; i < evening->lan->machine_count; i++) {
        evening->lan->machines[i]->fatal_write = 0;
    }
    int32_t quiet_ms = 0;
    while (quiet_ms < QUIET_MS && !evening->failed) {
        run_slice(evening);
        quiet_ms = is_over(evening) ? quiet_ms + SLICE_MS : 0;
        if (us_to_ms(evening->lan->now_us) > LONGEST_EVENING_MS) {
            return error_set(evening->fault, "it did not end");
        }
    }
    return !evening->failed;
}

static void count_tournament(const Tournament *tournament, PartyTally *tally) {
    tally->tournaments += tournament->stage == TOURNAMENT_OVER ? 1 : 0;
    for (int32_t i = 0; i < tournament->pairing_count; i++) {
        tally->walkovers += tournament->pairings[i].settled_by == SETTLED_BY_WALKOVER ? 1 : 0;
    }
}

bool trial_party(uint64_t seed, PartyTally *tally, Error *fault) {
    Evening evening = {.rng = rng_stream(seed, 1), .tally = tally, .fault = fault};
    LinkShape shape = {.round_trip_ms = rng_between(&evening.rng, 1, 100)};
    shape.loss = rng_below(&evening.rng, 11);
    evening.lan = lan_create(seed, shape);
    Ledger *ledger = ledger_open(evening.lan);
    gather(&evening);
    for (int32_t slices = rng_between(&evening.rng, 60, 240); slices > 0; slices--) {
        run_slice(&evening);
        make_trouble(&evening);
    }
    bool passed = wind_down(&evening);
    if (passed && ledger_fault(ledger) != NULL) {
        passed = error_set(fault, "%s", ledger_fault(ledger));
    }
    if (passed) {
        tally->results += ledger_results(ledger);
        count_tournament(&machine_view(evening.lan->host)->tournament, tally);
    }
    ledger_close(ledger);
    lan_destroy(evening.lan);
    return passed;
}

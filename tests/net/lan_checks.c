#include "net/lan_checks.h"

#include <string.h>

#include "replay/reader.h"
#include "sim/snapshot.h"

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

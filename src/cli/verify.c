// verify: plays a replay by its own rules and compares every stored hash.
#include <inttypes.h>

#include "base/text.h"
#include "commands.h"
#include "replay/replay.h"

static const char *health_text(LogHealth health) {
    switch (health) {
    case LOG_COMPLETE:
        return "complete";
    case LOG_UNFINISHED:
        return "unfinished";
    case LOG_TORN:
        return "torn";
    case LOG_DAMAGED:
        return "damaged";
    case LOG_DIVERGED:
        return "diverged";
    }
    return "";
}

static bool print_json(const Replay *replay, FILE *out) {
    const LogVerdict *verdict = replay_verdict(replay);
    Json json = {0};
    json_begin_object(&json, NULL);
    json_int(&json, "ticks", verdict->ticks);
    json_hash(&json, "hash", verdict->hash);
    json_string(&json, "result", result_name(verdict->result));
    json_bool(&json, "complete", verdict->health == LOG_COMPLETE);
    json_string(&json, "log", health_text(verdict->health));
    if (verdict->bad_tick != NONE) {
        json_int(&json, "bad_tick", verdict->bad_tick);
    }
    json_string(&json, "mode", replay_rules(replay)->modes[replay_header(replay)->setup.mode].id);
    for (int32_t seat = 0; seat < replay_header(replay)->setup.seat_count; seat++) {
        json_string(&json, seat_name(seat), replay_header(replay)->players[seat].name);
    }
    json_hash(&json, "rules_hash", rules_hash(replay_rules(replay)));
    json_string(&json, "ending", ending_name(replay_end(replay)->ending));
    json_end_object(&json);
    return json_print(&json, out);
}

static bool print_table(const Replay *replay, FILE *out) {
    const LogVerdict *verdict = replay_verdict(replay);
    const LogHeader *header = replay_header(replay);
    const Rules *rules = replay_rules(replay);
    const int32_t seconds = verdict->ticks / TICKS_PER_SECOND;
    fprintf(out, "mode     %s, on %s\n", rules->modes[header->setup.mode].name,
            rules->arenas[header->setup.arena].name);
    for (int32_t seat = 0; seat < header->setup.seat_count; seat++) {
        fprintf(out, "%-8s %s\n", seat_name(seat), header->players[seat].name);
    }
    fprintf(out, "ticks    %d (%s)\n", (int)verdict->ticks, clock_text(seconds).text);
    fprintf(out, "hash     %016" PRIx64 "\n", verdict->hash);
    fprintf(out, "result   %s\n",
            verdict->result == RESULT_NONE ? "none" : result_name(verdict->result));
    if (verdict->result != RESULT_NONE) {
        fprintf(out, "ending   %s\n", ending_name(replay_end(replay)->ending));
    }
    fprintf(out, "log      %s%s\n", health_text(verdict->health),
            verdict->health == LOG_TORN ? " (its last record is cut short, and is left out)" : "");
    return fflush(out) == 0;
}

CliStatus cli_verify(Cli *cli) {
    const Option options[] = {cli_json_option(cli)};
    if (!cli_parse(cli, options, COUNT_OF(options))) {
        return cli->status;
    }
    Error error;
    Replay *replay = replay_load(cli->operands.items[0], &error);
    if (replay == NULL) {
        return cli_fail(cli, "%s", error.message);
    }
    const LogVerdict *verdict = replay_verdict(replay);
    CliStatus status = CLI_OK;
    if (!(cli->json ? print_json(replay, cli->out) : print_table(replay, cli->out))) {
        status = cli_fail(cli, "cannot write the result");
    } else if (verdict->bad_tick != NONE) {
        status =
            cli_fail(cli, "first bad tick %d: %s", (int)verdict->bad_tick, verdict->fault.message);
    }
    replay_close(replay);
    return status;
}

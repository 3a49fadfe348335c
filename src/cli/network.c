// host, join, rejoin and watch: a network match or a tournament without a window, with a bot in the
// seat.
#include <string.h>

#include "commands.h"
#include "discover.h"
#include "gfx/coverage.h"
#include "online/invite.h"
#include "online/on_server.h"
#include "online/script.h"
#include "os/program.h"

enum {
    FRAME_MS = 8,
};

typedef enum {
    WAY_HOST,
    WAY_JOIN,
    WAY_REJOIN,
    WAY_WATCH,
} Way;

// The options that are checked after parsing.
typedef struct {
    int32_t port, best_of;
    const char *mode, *deck, *bot, *delay, *discover, *tournament;
    bool quick;
    char deck_ids[DECK_IDS_SIZE];
} Typed;

// Every way takes them all, so that a script can pass one set to both ends.
static bool parse(Cli *cli, OnlineOptions *options, Typed *typed) {
    const Option table[] = {
        {"--port", "N", "the host's UDP port (9050; a host takes the next free one)",
         .number = &typed->port, .min = 1, .max = UINT16_MAX},
        {"--name", "NAME", "this player's name", .text = &options->persons[0].name},
        {"--deck", "DECK", "a preset, a deck code or card ids with commas", .text = &typed->deck},
        {"--bot", "LEVEL", "who plays: " PLAYER_LEVELS " (normal)", .text = &typed->bot},
        {"--password", "TEXT", "the room's password", .text = &options->password},
        {"--ticks", "N", "stop at this tick", .number = &options->tick_limit, .min = 1,
         .max = MAX_MATCH_TICKS},
        cli_discover_option(&typed->discover),
        {"--mode", "ID", "host: royale (the default), advance or a variant", .text = &typed->mode},
        {"--arena", "ID", "host: one of the mode's arenas", .text = &options->arena},
        {"--seed", "N", "host: deals the match", .seed = &options->seed,
         .given = &options->has_seed},
        {"--delay", "TICKS", "host: the input delay, 1 to 60 (10), or auto from the ping",
         .text = &typed->delay},
        {"--invite", NULL, "host: have the router open the port, and print an invite code",
         .flag = &options->invite},
        {"--server", "ADDR[:PORT]", "host: open the room on that server, and print an invite code",
         .text = &options->server},
        {"--public", NULL, "host: have that server list the room", .flag = &options->listed},
        {"--quick", NULL, "join: play whoever waits for --mode on the server at ADDR",
         .flag = &typed->quick},
        {"--no-spectators", NULL, "host: let nobody watch", .flag = &options->no_spectators},
        {"--players", "N", "host: start once N players are in; bots take the other seats",
         .number = &options->players, .min = 1, .max = ROOM_MAX_PLAYERS},
        {"--tournament", "FORMAT", "host: " TOURNAMENT_FORMATS ", among --players N",
         .text = &typed->tournament},
        {"--best-of", "N", "host: the matches of each pairing in a tournament: 1, 3 or 5",
         .number = &typed->best_of, .min = 1, .max = MAX_BEST_OF},
        {"--wait", "SECONDS", "host: how long a match waits for an absent player (120)",
         .number = &options->wait_seconds, .min = 1, .max = MAX_WAIT_SECONDS},
    };
    return cli_parse(cli, table, COUNT_OF(table));
}

static bool read_delay(const char *text, OnlineOptions *options, Error *error) {
    if (!online_parse_delay(text, &options->delay)) {
        return error_set(error, "--delay takes 1 to %d ticks or 'auto', not '%s'", NET_MAX_DELAY,
                         text);
    }
    options->delay_from_ping = options->delay == NET_DELAY_FROM_PING;
    return true;
}

// A guest's list may name the host's cards, so it is read when those are here.
static bool read_deck(const Content *content, Way way, Typed *typed, int32_t mode, Error *error) {
    Deck deck = deck_default(&content->rules, &content->decks, mode);
    if (typed->deck != NULL && (way != WAY_JOIN || !deck_text_is_list(typed->deck)) &&
        !deck_parse(&content->rules, &content->decks, mode, typed->deck, &deck, error)) {
        return false;
    }
    deck_to_ids(&content->rules, &deck, typed->deck_ids);
    return true;
}

static bool check(Cli *cli, Way way, OnlineOptions *options, Typed *typed) {
    if (!cli_find_mode(cli, typed->mode, &options->mode) ||
        !cli_find_discover(cli, typed->discover, &options->discover)) {
        return false;
    }
    Error error;
    JoinTarget target;
    int32_t arena = 0;
    const Content *content = cli->content;
    const bool valid =
        (typed->bot == NULL || player_parse("--bot", typed->bot, &options->player, &error)) &&
        online_parse_format(typed->tournament, typed->best_of, &options->play, &error) &&
        (way != WAY_HOST || online_check_players(&content->rules.modes[options->mode],
                                                 options->play.format, options->players, &error)) &&
        (typed->delay == NULL || read_delay(typed->delay, options, &error)) &&
        (options->arena == NULL ||
         rules_parse_arena(&content->rules, options->mode, options->arena, &arena, &error)) &&
        read_deck(content, way, typed, options->mode, &error) &&
        (options->server == NULL ||
         online_parse_server(options->server, DEFAULT_PORT, &target.host, &error)) &&
        (!options->listed || options->server != NULL ||
         error_set(&error, "--public goes with --server")) &&
        (!typed->quick || way != WAY_HOST || error_set(&error, "--quick goes with join")) &&
        ((way != WAY_JOIN && way != WAY_WATCH) ||
         online_parse_target(cli->operands.items[0], DEFAULT_PORT, &target, &error));
    if (!valid) {
        cli_usage(cli, "%s", error.message);
    } else if (options->persons[0].name != NULL && !coverage_has_all(options->persons[0].name)) {
        (void)fputs("--name: " COVERAGE_WARNING "\n", cli->err);
    }
    options->content = content;
    options->invite_out =
        options->invite || (way == WAY_HOST && options->server != NULL) ? cli->out : NULL;
    options->quick_mode = typed->quick ? content->rules.modes[options->mode].id : NULL;
    options->port = (uint16_t)typed->port;
    options->persons[0].deck = typed->deck_ids;
    options->typed_deck = way == WAY_JOIN ? typed->deck : NULL;
    return valid;
}

// What has been said on stderr.
typedef struct {
    int32_t chat_count;
    int32_t match_count;
    Message wait; // what the match waits for, or empty
    bool rules;
    InviteStatus invite;
    Message next_up;
    Message queue;
} Told;

static void report_start(FILE *err, Online *online) {
    const Match *match = runner_match(online_runner(online));
    const SeatSet all = seats_all(match_seating(match)->count);
    (void)fprintf(err, "%s: %s against %s, from tick %d\n", match_mode(match)->name,
                  names_of_seats(match_header(match), all & seats_of_side(SIDE_BLUE)).text,
                  names_of_seats(match_header(match), all & seats_of_side(SIDE_RED)).text,
                  match_state(match)->tick);
}

static void report_rules(FILE *err, const RoomView *view) {
    if (view->custom_rules) {
        (void)fprintf(err, "The host plays by custom rules.\n");
    }
    if (view->state.settings.mods.count > 0) {
        (void)fprintf(err, "%s\n", mod_list_words(&view->state.settings.mods, MOD_LIST_BYTES).text);
    }
    if (view->seats != 0 && view->state.seats[seats_first(view->seats)].deck_replaced) {
        (void)fprintf(err, "Your deck does not fit the host's rules, so you were dealt another.\n");
    }
}

static void report_warnings(FILE *err, Profile *profile) {
    Message warning;
    while (profile_take_warning(profile, &warning)) {
        (void)fprintf(err, "%s\n", warning.text);
    }
}

static void report_invite(FILE *err, const InviteStatus *invite, Told *told) {
    if (invite->state == INVITE_READY && strcmp(invite->code.text, told->invite.code.text) != 0) {
        (void)fprintf(err, "Friends anywhere can join with the code %s.\n", invite->code.text);
    } else if (invite->state == INVITE_FAILED && told->invite.state != INVITE_FAILED) {
        (void)fprintf(err, "%s\n", invite->reason.text);
    }
    told->invite = *invite;
}

// Its end is in the chat.
static void report_next_up(FILE *err, const RoomView *view, Told *told) {
    if (view->tournament.stage != TOURNAMENT_RUNNING || view->stage == ROOM_PLAYING ||
        view->people == 0) {
        return;
    }
    const Message next_up = room_view_next_up(view);
    if (strcmp(next_up.text, told->next_up.text) != 0) {
        (void)fprintf(err, "%s\n", next_up.text);
        told->next_up = next_up;
    }
}

static void report_progress(FILE *err, Online *online, Told *told) {
    const RoomView *view = online_view(online);
    report_invite(err, online_invite_status(online), told);
    const Message queue = online_queue_news(online);
    if (queue.text[0] != '\0' && strcmp(queue.text, told->queue.text) != 0) {
        (void)fprintf(err, "%s.\n", queue.text);
    }
    told->queue = queue;
    told->chat_count = max_i32(told->chat_count, view->chat_count - NET_CHAT_LINES);
    for (; told->chat_count < view->chat_count; told->chat_count++) {
        const ChatLine *line = &view->chat[told->chat_count % NET_CHAT_LINES];
        (void)fprintf(err, "%s%s%s\n", line->name, line->name[0] != '\0' ? ": " : "", line->text);
    }
    report_next_up(err, view, told);
    if (told->match_count != view->match_count) {
        told->match_count = view->match_count;
        report_start(err, online);
    }
    // After a rejoin the match is there before the room is.
    if (!told->rules && view->match_count > 0 && view->state.revision > 0) {
        told->rules = true;
        report_rules(err, view);
    }
    if (view->stage == ROOM_PLAYING) {
        const RunnerStatus *status = runner_status(online_runner(online));
        const bool waiting = status->has_notice && !status->catching_up;
        const Message wait = waiting ? status->headline : (Message){""};
        if (strcmp(wait.text, told->wait.text) != 0) {
            (void)fprintf(err, "%s.\n", waiting ? wait.text : "The match goes on");
        }
        told->wait = wait;
    }
    (void)fflush(err);
}

static void report_unfinished_tournament(Cli *cli, const RoomView *view) {
    const bool returns =
        view->can_rejoin &&
        (view->stage == ROOM_CLOSED ||
         (view->is_host ? view->tournament.stage == TOURNAMENT_RUNNING
                        : tournament_is_still_in(&view->tournament, room_view_entrant(view))));
    if (view->stage == ROOM_CLOSED) {
        (void)fprintf(cli->err, "%s\n", view->reason.text);
    }
    cli_fail(cli, "stopped before the tournament's end%s",
             returns ? "; 'rejoin' goes back into it" : "");
}

static void report_failure(Cli *cli, Online *online, const Profile *profile) {
    const RoomView *view = online_view(online);
    const Runner *runner = online_runner(online);
    if (runner == NULL && view->stage == ROOM_CLOSED && online_deck_fault(online) != NULL) {
        if (view->failure != NET_WRONG_DECK) {
            cli_fail(cli, "%s", view->reason.text);
        }
        cli_usage(cli, "%s", online_deck_fault(online));
    } else if (online_is_for_tournament(online)) {
        if (!online_has_standings(online)) {
            report_unfinished_tournament(cli, view);
        }
    } else if (runner != NULL && runner_status(runner)->no_result.text[0] != '\0') {
        cli_fail(cli, "%s", runner_status(runner)->no_result.text);
    } else if (runner == NULL && view->stage == ROOM_CLOSED) {
        cli_fail(cli, "%s", view->reason.text);
    } else if (runner == NULL || !runner_status(runner)->ended) {
        cli_fail(cli, "stopped before %s%s", runner != NULL ? "the match's end" : "a match began",
                 runner != NULL && view->can_rejoin ? "; 'rejoin' goes back into it" : "");
    }
    JournalSummary left;
    if (view->failure == NET_SEATS_TAKEN && online_can_rejoin(profile, &left) &&
        left.opponent[0] != '\0') {
        (void)fprintf(cli->err, "'rejoin' goes back into your match against %s.\n", left.opponent);
    }
    if (online_desync_path(online) != NULL) {
        (void)fprintf(cli->err, "This side's state is in %s; 'desync' compares it.\n",
                      online_desync_path(online));
    }
}

// Before anything else is printed. False if there will be no code.
static bool await_invite(Cli *cli, Online *online) {
    const InviteStatus *invite = online_invite_status(online);
    while (invite->state == INVITE_ASKING && !os_stop_requested()) {
        online_wait(online, FRAME_MS);
        online_update(online);
    }
    if (invite->state == INVITE_FAILED) {
        cli_fail(cli, "%s %s", invite->reason.text, invite_other_way(invite));
    }
    return invite->state != INVITE_FAILED;
}

static void play(Cli *cli, Online *online, Profile *profile) {
    Told told = {0};
    do {
        online_wait(online, FRAME_MS);
        online_update(online);
        report_warnings(cli->err, profile);
        report_progress(cli->err, online, &told);
    } while (!os_stop_requested() && !online_script_is_over(online));
    report_failure(cli, online, profile);
    online_print_summary(online, cli->out);
}

static Online *start(Cli *cli, Way way, const OnlineOptions *options, Error *error) {
    if (way == WAY_REJOIN) {
        return online_rejoin(options, error);
    }
    if (way != WAY_HOST) {
        return (way == WAY_JOIN ? online_join : online_watch)(options, cli->operands.items[0],
                                                              error);
    }
    Online *online = online_host(options, error);
    if (online != NULL && options->server == NULL) {
        static const char *const greetings[MAX_SEATS] = {
            "Hosting", "Waiting for a guest", "Waiting for two guests", "Waiting for three guests"};
        const int32_t seats = options->content->rules.modes[options->mode].seats;
        const int32_t guests = (options->players > 0 ? options->players : seats) - 1;
        (void)fprintf(cli->err, "%s on UDP port %u.\n",
                      guests < MAX_SEATS ? greetings[guests]
                                         : message_of("Waiting for %d guests", guests).text,
                      online_port(online));
    }
    return online;
}

static CliStatus run(Cli *cli, Way way) {
    OnlineOptions options = {
        .skip_lobby = true, .unattended = true, .has_player = true, .player.level = BOT_NORMAL};
    Typed typed = {0};
    if (!parse(cli, &options, &typed) || !cli_load(cli) || !check(cli, way, &options, &typed)) {
        return cli->status;
    }
    Error error;
    options.profile = profile_open(cli->profile, &error);
    if (options.profile == NULL) {
        return cli_fail(cli, "%s", error.message);
    }
    report_warnings(cli->err, options.profile);
    Online *online = start(cli, way, &options, &error);
    if (online == NULL) {
        cli_fail(cli, "%s", error.message);
    } else {
        os_catch_stop_requests();
        // A match that is rejoined goes on with or without a code.
        if (way != WAY_HOST || await_invite(cli, online)) {
            play(cli, online, options.profile);
        }
        online_close(online);
    }
    report_warnings(cli->err, options.profile);
    profile_close(options.profile);
    return cli->status;
}

CliStatus cli_host(Cli *cli) {
    return run(cli, WAY_HOST);
}

CliStatus cli_join(Cli *cli) {
    return run(cli, WAY_JOIN);
}

CliStatus cli_rejoin(Cli *cli) {
    return run(cli, WAY_REJOIN);
}

CliStatus cli_watch(Cli *cli) {
    return run(cli, WAY_WATCH);
}

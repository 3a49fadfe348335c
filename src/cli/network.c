// host, join, rejoin and watch: one network match without a window, with a bot in the seat.
#include "commands.h"
#include "discover.h"
#include "gfx/coverage.h"
#include "online/online.h"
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
    int32_t port;
    const char *mode, *deck, *bot, *delay, *discover;
    char deck_ids[DECK_IDS_SIZE];
} Typed;

// Every way takes them all, so that a script can pass one set to both ends.
static bool parse(Cli *cli, OnlineOptions *options, Typed *typed) {
    const Option table[] = {
        {"--port", "N", "the host's UDP port (9050)", .number = &typed->port, .min = 1,
         .max = UINT16_MAX},
        {"--name", "NAME", "this player's name", .text = &options->name},
        {"--deck", "DECK", "a preset, a deck code or card ids with commas", .text = &typed->deck},
        {"--bot", "LEVEL", "who plays: random, easy, normal (the default), hard or master",
         .text = &typed->bot},
        {"--password", "TEXT", "the game's password", .text = &options->password},
        {"--ticks", "N", "stop at this tick", .number = &options->tick_limit, .min = 1,
         .max = MAX_MATCH_TICKS},
        cli_discover_option(&typed->discover),
        {"--mode", "ID", "host: royale (the default), advance or a variant", .text = &typed->mode},
        {"--arena", "ID", "host: one of the mode's arenas", .text = &options->arena},
        {"--seed", "N", "host: deals the match", .seed = &options->seed,
         .given = &options->has_seed},
        {"--delay", "TICKS", "host: the input delay, 1 to 60 (10), or auto from the ping",
         .text = &typed->delay},
        {"--no-spectators", NULL, "host: let nobody watch", .flag = &options->no_spectators},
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

static bool read_deck(const Content *content, Typed *typed, int32_t mode, Error *error) {
    Deck deck = deck_default(&content->rules, &content->decks, mode);
    if (typed->deck != NULL &&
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
    TypedAddress address;
    int32_t arena = 0;
    const Content *content = cli->content;
    const bool valid =
        (typed->bot == NULL || bot_level_parse(typed->bot, &options->bot) ||
         error_set(&error, "--bot takes random, easy, normal, hard or master, not '%s'",
                   typed->bot)) &&
        (typed->delay == NULL || read_delay(typed->delay, options, &error)) &&
        (options->arena == NULL ||
         rules_parse_arena(&content->rules, options->mode, options->arena, &arena, &error)) &&
        read_deck(content, typed, options->mode, &error) &&
        ((way != WAY_JOIN && way != WAY_WATCH) ||
         address_parse(cli->operands.items[0], DEFAULT_PORT, &address, &error));
    if (!valid) {
        cli_usage(cli, "%s", error.message);
    } else if (options->name != NULL && !coverage_has_all(options->name)) {
        (void)fputs("--name: " COVERAGE_WARNING "\n", cli->err);
    }
    options->content = content;
    options->port = (uint16_t)typed->port;
    options->deck = typed->deck_ids;
    return valid;
}

// What has been said on stderr.
typedef struct {
    int32_t chat_count;
    int32_t round;
    bool waiting;
} Progress;

static void report_start(FILE *err, Online *online) {
    const NetStatus *status = online_status(online);
    const Match *match = online_match(online);
    (void)fprintf(err, "%s: %s against %s, from tick %d\n", match_mode(match)->name,
                  status->players[0].name, status->players[1].name, match_state(match)->tick);
    if (status->custom_rules) {
        (void)fprintf(err, "The host plays by custom rules.\n");
    }
    if (status->seat != NONE && status->players[status->seat].deck_replaced) {
        (void)fprintf(err, "Your deck does not fit the host's rules, so you were dealt another.\n");
    }
}

static void report_warnings(FILE *err, Profile *profile) {
    Message warning;
    while (profile_take_warning(profile, &warning)) {
        (void)fprintf(err, "%s\n", warning.text);
    }
}

static void report_progress(FILE *err, Online *online, Progress *said) {
    const NetStatus *status = online_status(online);
    said->chat_count = max_i32(said->chat_count, status->chat_count - NET_CHAT_LINES);
    for (; said->chat_count < status->chat_count; said->chat_count++) {
        const NetChatLine *line = &status->chat[said->chat_count % NET_CHAT_LINES];
        (void)fprintf(err, "%s%s%s\n", line->seat == NONE ? "" : status->players[line->seat].name,
                      line->seat == NONE ? "" : ": ", line->text);
    }
    if (said->round != status->round) {
        said->round = status->round;
        report_start(err, online);
    }
    Error headline;
    Error detail;
    const bool waiting = net_notice(status, &headline, &detail) && !status->catching_up;
    if (waiting != said->waiting && status->stage == NET_PLAYING) {
        (void)fprintf(err, "%s.\n", waiting ? headline.message : "The match goes on");
    }
    said->waiting = waiting;
    (void)fflush(err);
}

static void play(Cli *cli, Online *online, Profile *profile) {
    const NetStatus *status = online_status(online);
    Progress said = {0};
    os_catch_stop_requests();
    do {
        online_wait(online, FRAME_MS);
        online_update(online);
        report_warnings(cli->err, profile);
        report_progress(cli->err, online, &said);
    } while (!os_stop_requested() && !((status->match_ended || status->stage == NET_FAILED) &&
                                       net_is_settled(online_session(online))));

    if (status->stage == NET_FAILED && !status->match_ended) {
        cli_fail(cli, "%s", status->message.message);
    } else if (!status->match_ended) {
        cli_fail(cli, "stopped before %s%s",
                 status->round > 0 ? "the match's end" : "a match began",
                 status->can_rejoin ? "; 'rejoin' goes back into it for two minutes" : "");
    }
    char opponent[PLAYER_NAME_SIZE];
    if (status->failure == NET_SEAT_TAKEN && online_can_rejoin(profile, opponent)) {
        (void)fprintf(cli->err, "'rejoin' goes back into your match against %s.\n", opponent);
    }
    if (online_desync_path(online) != NULL) {
        (void)fprintf(cli->err, "This side's state is in %s; 'desync' compares it.\n",
                      online_desync_path(online));
    }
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
    if (online != NULL) {
        (void)fprintf(cli->err, "Waiting for a guest on UDP port %u.\n", online_port(online));
    }
    return online;
}

static CliStatus run(Cli *cli, Way way) {
    OnlineOptions options = {.skip_lobby = way != WAY_REJOIN, .has_bot = true, .bot = BOT_NORMAL};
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
        play(cli, online, options.profile);
        online_print_summary(online, cli->out);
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

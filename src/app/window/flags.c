#include "flags.h"

#include <string.h>

#include "base/options.h"
#include "base/text.h"
#include "benchmark.h"
#include "console/player.h"
#include "gfx/composer.h"
#include "online/online.h"
#include "online/script.h"
#include "online/search.h"
#include "os/clock.h"
#include "os/system.h"

enum {
    OPTION_COUNT = 39
};

typedef struct {
    Option items[OPTION_COUNT];
} OptionTable;

// Values that are more than a number.
typedef struct {
    const char *discover;
    const char *delay;
    const char *tournament;
    int32_t best_of;
} TextFlags;

static OptionTable describe(Flags *flags, TextFlags *typed) {
    AppConfig *config = &flags->config;
    AppOptions *options = &config->options;
    return (OptionTable){{
        {"--vs", "LEVEL", "play a bot: " PLAYER_LEVELS, .text = &flags->vs},
        {"--hotseat", NULL, "two players at this machine; in teams with --vs, as team-mates",
         .flag = &flags->hotseat},
        {"--host", NULL, "host a match, which starts when its players have joined",
         .flag = &flags->host},
        {"--join", "ADDR[:PORT]", "join a host or an invite code, trying for 10 s",
         .text = &flags->join},
        {"--rejoin", NULL, "go back into this profile's unfinished network match",
         .flag = &flags->rejoin},
        {"--watch", "ADDR[:PORT]", "spectate", .text = &flags->watch},
        {"--big-screen", NULL, "with --watch: follow a party's tables, for a projector",
         .flag = &options->big_screen},
        {"--mode", "ID", "the mode, such as royale, teams or draft", .text = &flags->mode},
        {"--arena", "ID", "one of the mode's arenas", .text = &flags->arena},
        {"--deck", "DECK", "a preset, a deck code, or card ids with commas",
         .text = &options->deck},
        {"--second-deck", "DECK", "the bot's deck, or the second player's",
         .text = &flags->second_deck},
        {"--blue2", "LEVEL", "in teams, your partner (as --vs, and at least normal)",
         .text = &flags->seats[2].level},
        {"--red2", "LEVEL", "in teams, red's partner", .text = &flags->seats[3].level},
        {"--red-deck", "DECK", "the deck of that seat", .text = &flags->seats[1].deck},
        {"--blue2-deck", "DECK", "the same, in teams", .text = &flags->seats[2].deck},
        {"--red2-deck", "DECK", "the same, in teams", .text = &flags->seats[3].deck},
        {"--seed", "N", "deals the cards and seeds the bots", .seed = &config->seed},
        {"--name", "NAME", "your name for this run", .text = &options->name},
        {"--port", "N", "the host's UDP port (9050; a host takes the next free one)",
         .number = &options->port, .min = 1, .max = UINT16_MAX},
        {"--delay", "TICKS", "the host's input delay (10), or auto from the ping",
         .text = &typed->delay},
        {"--password", "TEXT", "the network game's password", .text = &options->password},
        {"--invite", NULL, "as the host, have the router open the port, and print an invite code",
         .flag = &options->invite},
        {"--server", "ADDR[:PORT]", "as the host, open the room on that server, and print its code",
         .text = &options->server},
        {"--public", NULL, "have that server list the room", .flag = &options->listed},
        {"--quick", NULL, "with --join, play whoever waits for --mode on that server",
         .flag = &flags->quick},
        {"--no-spectators", NULL, "as the host, let nobody watch", .flag = &options->no_spectators},
        {"--players", "N", "with --host, start once N players are in; bots take the other seats",
         .number = &options->players, .min = 1, .max = ROOM_MAX_PLAYERS},
        {"--tournament", "FORMAT", "as the host: " TOURNAMENT_FORMATS ", among --players N",
         .text = &typed->tournament},
        {"--best-of", "N", "the matches of each pairing in a tournament: 1, 3 or 5",
         .number = &typed->best_of, .min = 1, .max = MAX_BEST_OF},
        {"--wait", "SECONDS", "as the host, how long a match waits for an absent player (120)",
         .number = &options->wait_seconds, .min = 1, .max = MAX_WAIT_SECONDS},
        {"--discover", "WHERE", "find and announce games: lan, loopback or off",
         .text = &typed->discover},
        {"--ticks", "N", "stop at this tick and print one line of JSON",
         .number = &options->stop_tick, .min = 1, .max = INT32_MAX},
        {"--cell", "PIXELS", "a window of exactly 28 x 38 cells of this size",
         .number = &flags->cell, .min = MIN_CELL_PIXELS, .max = MAX_CELL_PIXELS},
        {"--data", "DIR", "play a modified copy of data/", .text = &config->data_folder},
        {"--mod", "DIR",
         "play this mod, not those that are on; give several, and the later ones win",
         .values = &config->mod_paths},
        {"--profile", "DIR", "keep settings, decks and replays here",
         .text = &config->profile_folder},
        {"--benchmark", "WHAT", "measure and print JSON: frame, party, start, match or minimised",
         .text = &flags->benchmark},
        {"--version", NULL, "print the version", .flag = &flags->version},
        {"--help", NULL, "print this", .flag = &flags->help},
    }};
}

static bool read_discover(const char *word, Discover *discover, Error *error) {
    for (int32_t i = 0; discover_words[i] != NULL; i++) {
        if (text_equal_ignoring_case(word, discover_words[i])) {
            *discover = (Discover)i;
            return true;
        }
    }
    return error_set(error, "--discover takes lan, loopback or off, not \"%s\"", word);
}

static bool read_delay(const char *text, Ticks *delay, Error *error) {
    return text == NULL || online_parse_delay(text, delay) ||
           error_set(error, "--delay takes 1 to %d ticks or auto, not \"%s\"", NET_MAX_DELAY, text);
}

static bool check_one_start(const Flags *flags, const Operands *operands, Error *error) {
    const bool starts[] = {
        flags->host,         flags->rejoin,        flags->hotseat || flags->vs != NULL,
        flags->join != NULL, flags->watch != NULL, flags->benchmark != NULL};
    int32_t count = operands->count;
    for (int32_t i = 0; i < COUNT_OF(starts); i++) {
        count += starts[i] ? 1 : 0;
    }
    return count <= 1 || error_set(error, "give only one of --vs, --hotseat, --host, --join, "
                                          "--rejoin, --watch, --benchmark and a replay file");
}

static bool check_big_screen(const Flags *flags, Error *error) {
    return !flags->config.options.big_screen || flags->watch != NULL ||
           error_set(error, "--big-screen goes with --watch ADDR");
}

static bool check_benchmark(const Flags *flags, Error *error) {
    if (flags->benchmark != NULL && !benchmark_exists(flags->benchmark)) {
        return error_set(error,
                         "--benchmark takes frame, party, start, match or minimised, not \"%s\"",
                         flags->benchmark);
    }
    return flags->benchmark == NULL || flags->config.profile_folder != NULL ||
           error_set(error, "--benchmark records its matches, so give it a --profile of its own");
}

static bool check_server(const Flags *flags, Error *error) {
    const AppOptions *options = &flags->config.options;
    if (options->listed && options->server == NULL) {
        return error_set(error, "--public goes with --server");
    }
    return !flags->quick || flags->join != NULL || error_set(error, "--quick goes with --join");
}

static uint64_t fresh_seed(void) {
    uint64_t seed = (uint64_t)os_wall_seconds() ^ (uint64_t)os_clock_us();
    os_random_bytes(&seed, sizeof seed);
    return seed;
}

bool flags_parse(char *const *words, int32_t count, Flags *flags, Error *error) {
    *flags =
        (Flags){.config = {.options = {.delay = NONE, .stop_tick = NONE}, .seed = fresh_seed()}};
    TextFlags typed = {.discover = discover_words[DISCOVER_LAN]};
    const OptionTable table = describe(flags, &typed);
    Operands operands = {0};
    flags->has_options = count > 1 || (count == 1 && words[0][0] == '-');
    if (!options_parse(table.items, OPTION_COUNT, words, count, &operands, error)) {
        return false;
    }
    flags->config.is_benchmark = flags->benchmark != NULL;
    flags->file = operands.count > 0 ? operands.items[0] : NULL;
    return read_discover(typed.discover, &flags->config.options.discover, error) &&
           read_delay(typed.delay, &flags->config.options.delay, error) &&
           online_parse_format(typed.tournament, typed.best_of, &flags->config.options.play,
                               error) &&
           check_one_start(flags, &operands, error) && check_benchmark(flags, error) &&
           check_server(flags, error) && check_big_screen(flags, error);
}

void flags_print_help(FILE *stream) {
    Flags unused = {0};
    TextFlags typed = {0};
    const OptionTable table = describe(&unused, &typed);
    fputs("Usage: glyph-royale [OPTIONS] [REPLAY]\n\n"
          "A real-time card battle for two or four. With no options it opens its menu.\n\n",
          stream);
    options_print(table.items, OPTION_COUNT, stream);
}

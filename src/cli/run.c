// From a command line to its subcommand.
#include <string.h>

#include "commands.h"

enum {
    MAX_WORDS = 128
};

static const Subcommand subcommands[] = {
    {"host", "", 0, 0, cli_host, "host a network match, with a bot in the seat"},
    {"join", "ADDR[:PORT]", 1, 1, cli_join, "join one, by its address or an invite code"},
    {"rejoin", "", 0, 0, cli_rejoin, "go back into this profile's unfinished network match"},
    {"watch", "ADDR[:PORT]", 1, 1, cli_watch, "spectate a network match"},
    {"discover", "", 0, 0, cli_discover, "list the games on the local network"},
    {"serve", "", 0, 0, cli_serve, "run a dedicated server, until it is told to stop"},
    {"desync", "FILE [FILE]", 1, 2, cli_desync, "print the fields that differed at a desync"},
    {"console", "[FILE]", 0, 1, cli_console, "play by text commands, each answered in JSON"},
    {"cards", "", 0, 0, cli_cards, "list the cards and their figures"},
    {"deck", "[DECK]", 0, 1, cli_deck,
     "show a deck's cards, code and warnings, or all the presets"},
    {"check", "", 0, 0, cli_check, "check the data files and any mods, and print the rules hash"},
    {"verify", "FILE", 1, 1, cli_verify, "play a replay through and check it against its hashes"},
    {"export", "DIR", 1, 1, cli_export, "write out the built-in data, to read or to edit"},
    {"match", "", 0, 0, cli_match, "play a series of matches between two bots"},
    {"bench", "", 0, 0, cli_bench, "measure the speed of the simulation"},
    {"balance", "", 0, 0, cli_balance, "measure how often each card or deck wins"},
    {"league", "", 0, 0, cli_league, "measure a bot against the scripted styles"},
    {"expedition", "", 0, 0, cli_expedition, "measure how often a bot finishes the Expedition"},
    {"tune", "BOT", 1, 1, cli_tune, "search for better numbers for a bot or a style"},
    {0},
};

// The first word that is neither an option nor the value of a common one, or NONE.
static int32_t find_command_word(char *const *words, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (strcmp(words[i], "--data") == 0 || strcmp(words[i], "--mod") == 0 ||
            strcmp(words[i], "--profile") == 0) {
            i++;
        } else if (words[i][0] != '-') {
            return i;
        }
    }
    return NONE;
}

static CliStatus run_subcommand(Cli *cli, const char *name) {
    Nearest nearest = nearest_to(name);
    for (int32_t i = 0; subcommands[i].name != NULL; i++) {
        if (strcmp(subcommands[i].name, name) == 0) {
            cli->subcommand = &subcommands[i];
            return subcommands[i].run(cli);
        }
        nearest_offer(&nearest, subcommands[i].name);
    }
    return cli_usage(cli, "unknown command '%s'%s", name, nearest_hint(&nearest));
}

CliStatus cli_run(char *const *words, int32_t word_count, FILE *in, FILE *out, FILE *err) {
    char *rest[MAX_WORDS];
    char help[] = "--help";
    Cli cli = {.in = in, .out = out, .err = err, .subcommands = subcommands, .words = rest};
    if (word_count > MAX_WORDS) {
        return cli_usage(&cli, "more than %d arguments", MAX_WORDS);
    }
    for (; cli.word_count < word_count; cli.word_count++) {
        rest[cli.word_count] = words[cli.word_count];
    }
    if (word_count > 0 && strcmp(rest[0], "help") == 0) {
        rest[0] = help;
    }
    const int32_t at = find_command_word(rest, word_count);
    if (at == NONE) {
        cli_parse(&cli, NULL, 0);
    } else {
        cli.word_count--;
        memmove((void *)(rest + at), (const void *)(rest + at + 1),
                (size_t)(cli.word_count - at) * sizeof *rest);
        cli.status = run_subcommand(&cli, words[at]);
    }
    content_free(cli.content);
    for (int32_t i = 0; i < cli.data.mod_count; i++) {
        mod_release(cli.data.mods[i]);
    }
    if ((fflush(out) != 0 || ferror(out)) && cli.status == CLI_OK) {
        return cli_fail(&cli, "cannot write the output");
    }
    return cli.status;
}

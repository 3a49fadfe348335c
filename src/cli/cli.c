#include "cli/cli.h"

#include <assert.h>
#include <stdarg.h>
#include <string.h>

#include "base/version.h"
#include "commands.h"

enum {
    MAX_WORDS = 128,
    MAX_OPTIONS = 48,
};

typedef struct Subcommand {
    const char *name;
    const char *operands; // for the help
    int32_t min_operands, max_operands;
    CliStatus (*run)(Cli *cli);
    const char *summary;
} Subcommand;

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
};

static CliStatus report(Cli *cli, CliStatus status, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

static CliStatus report(Cli *cli, CliStatus status, const char *format, va_list arguments) {
    (void)fprintf(cli->err, "glyph-royale-cli: %s\n", message_of_arguments(format, arguments).text);
    if (status == CLI_USAGE) {
        (void)fprintf(cli->err, "Try 'glyph-royale-cli %s%s--help'.\n",
                      cli->subcommand == NULL ? "" : cli->subcommand->name,
                      cli->subcommand == NULL ? "" : " ");
    }
    cli->status = status;
    return status;
}

CliStatus cli_fail(Cli *cli, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(cli, CLI_FAILED, format, arguments);
    va_end(arguments);
    return CLI_FAILED;
}

CliStatus cli_usage(Cli *cli, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(cli, CLI_USAGE, format, arguments);
    va_end(arguments);
    return CLI_USAGE;
}

static void print_help(const Cli *cli, const Option *options, int32_t option_count) {
    const Subcommand *chosen = cli->subcommand;
    if (chosen != NULL) {
        (void)fprintf(cli->out, "Usage: glyph-royale-cli %s [OPTIONS] %s\n  %s\n", chosen->name,
                      chosen->operands, chosen->summary);
    } else {
        (void)fprintf(
            cli->out,
            "Usage: glyph-royale-cli COMMAND [OPTIONS]\n"
            "  Glyph Royale without a window. Each command has its own --help.\n\nCommands:\n");
        for (int32_t i = 0; i < COUNT_OF(subcommands); i++) {
            char usage[64];
            (void)snprintf(usage, sizeof usage, "%s %s", subcommands[i].name,
                           subcommands[i].operands);
            (void)fprintf(cli->out, "  %-20s %s\n", usage, subcommands[i].summary);
        }
    }
    (void)fprintf(cli->out, "\nOptions:\n");
    options_print(options, option_count, cli->out);
}

static bool check_operands(Cli *cli) {
    const Subcommand *chosen = cli->subcommand;
    if (chosen == NULL) {
        cli_usage(cli, "no command was given");
    } else if (cli->operands.count < chosen->min_operands) {
        cli_usage(cli, "%s needs %s", chosen->name, chosen->operands);
    } else if (cli->operands.count > chosen->max_operands) {
        cli_usage(cli, "unexpected argument '%s'", cli->operands.items[chosen->max_operands]);
    }
    return cli->status == CLI_OK;
}

bool cli_parse(Cli *cli, const Option *options, int32_t option_count) {
    bool help = false;
    bool version = false;
    const Option common[] = {
        {"--data", "DIR", "use a modified copy of data/", .text = &cli->data.folder},
        {"--mod", "DIR", "lay a mod over the data; give several, and the later ones win",
         .values = &cli->mod_paths},
        {"--profile", "DIR", "keep settings and replays here", .text = &cli->profile},
        {"--help", NULL, "print this help", .flag = &help},
        {"--version", NULL, "print the version", .flag = &version},
    };
    assert(option_count + COUNT_OF(common) <= MAX_OPTIONS);
    Option all[MAX_OPTIONS];
    int32_t count = 0;
    for (; count < option_count; count++) {
        all[count] = options[count];
    }
    memcpy(all + count, common, sizeof common);
    count += COUNT_OF(common);

    Error error;
    if (!options_parse(all, count, cli->words, cli->word_count, &cli->operands, &error)) {
        cli_usage(cli, "%s", error.message);
        return false;
    }
    if (help) {
        print_help(cli, all, count);
    } else if (version) {
        (void)fprintf(cli->out, "glyph-royale-cli %s\n", GAME_VERSION);
    }
    return !help && !version && check_operands(cli);
}

static bool blames_only_built_in(const Cli *cli, const Faults *faults) {
    const DataSource *data = &cli->data;
    bool only =
        data->folder == NULL && data->mod_count > 0 && data->mod_count == cli->mod_paths.count;
    for (int32_t i = 0; i < min_i32(faults->count, MAX_FAULTS) * data->mod_count; i++) {
        only = only && !mod_is_blamed(data->mods[i % data->mod_count],
                                      faults->items[i / data->mod_count].message);
    }
    return only;
}

void cli_print_faults(Cli *cli, const Faults *faults) {
    for (int32_t i = 0; i < min_i32(faults->count, MAX_FAULTS); i++) {
        (void)fprintf(cli->err, "%s\n", faults->items[i].message);
    }
    if (faults->count > MAX_FAULTS) {
        (void)fprintf(cli->err, "and more\n");
    }
    if (blames_only_built_in(cli, faults)) {
        (void)fprintf(cli->err, "That is built-in data, which a mod's changes no longer suit.\n");
    }
    cli->status = CLI_FAILED;
}

void cli_print_warnings(const Cli *cli, const Faults *faults) {
    for (int32_t i = 0; i < faults->warning_count; i++) {
        (void)fprintf(cli->err, "%s\n", faults->warnings[i].text);
    }
}

bool cli_open_mods(Cli *cli, Faults *faults) {
    _Static_assert((int)MAX_OPTION_VALUES <= (int)MAX_MODS, "every --mod has room");
    DataSource *data = &cli->data;
    for (int32_t i = 0; i < cli->mod_paths.count; i++) {
        data->mods[data->mod_count] = mod_open(cli->mod_paths.items[i], false, faults);
        data->mod_count += data->mods[data->mod_count] != NULL;
    }
    return data->mod_count == cli->mod_paths.count;
}

bool cli_load(Cli *cli) {
    Faults faults = {0};
    cli->content = cli_open_mods(cli, &faults) ? content_load(cli->data, &faults) : NULL;
    cli_print_warnings(cli, &faults);
    if (cli->content == NULL) {
        cli_print_faults(cli, &faults);
    }
    return cli->content != NULL;
}

Option cli_json_option(Cli *cli) {
    return (Option){"--json", NULL, "print one JSON object", .flag = &cli->json};
}

Option cli_mode_option(const char **id) {
    return (Option){"--mode", "ID", "royale (the default), advance or a variant", .text = id};
}

bool cli_find_mode(Cli *cli, const char *id, int32_t *mode) {
    Error error;
    *mode = 0;
    if (id != NULL && !rules_parse_mode(&cli->content->rules, id, mode, &error)) {
        cli_usage(cli, "%s", error.message);
        return false;
    }
    return true;
}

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
    for (int32_t i = 0; i < COUNT_OF(subcommands); i++) {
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
    Cli cli = {.in = in, .out = out, .err = err, .words = rest};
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

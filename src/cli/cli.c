#include "cli/cli.h"

#include <assert.h>
#include <stdarg.h>
#include <string.h>

#include "base/version.h"
#include "commands.h"
#include "content/mod_report.h"

enum {
    MAX_OPTIONS = 48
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
        for (const Subcommand *each = cli->subcommands; each->name != NULL; each++) {
            (void)fprintf(cli->out, "  %-20s %s\n",
                          message_of("%s %s", each->name, each->operands).text, each->summary);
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

void cli_print_faults(Cli *cli, const Faults *faults) {
    for (int32_t i = 0; i < min_i32(faults->count, MAX_FAULTS); i++) {
        (void)fprintf(cli->err, "%s\n", faults->items[i].message);
    }
    if (faults->count > MAX_FAULTS) {
        (void)fprintf(cli->err, "and more\n");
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
        mod_name_causes(cli->data, &faults);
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

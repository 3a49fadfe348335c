// The frame of glyph-royale-cli. A subcommand is a file in src/cli/, a line in src/cli/commands.h
// and a row in the table of src/cli/run.c:
//
//     CliStatus cli_verify(Cli *cli) {
//         const Option options[] = {cli_json_option(cli)};
//         if (!cli_parse(cli, options, COUNT_OF(options)) || !cli_load(cli)) {
//             return cli->status;
//         }
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "base/json.h"
#include "base/options.h"
#include "content/content.h"

// The program's exit code.
typedef enum {
    CLI_OK,
    CLI_FAILED,
    CLI_USAGE,
} CliStatus;

typedef struct {
    FILE *in;
    FILE *out; // results
    FILE *err; // progress and errors
    CliStatus status;

    // Filled by cli_parse.
    Operands operands; // as many as the subcommand's row allows
    OptionValues mod_paths;
    DataSource data;     // has the mods once they are open
    const char *profile; // NULL for the user's own folder
    bool json;

    Content *content; // filled by cli_load, and freed by the frame

    const struct Subcommand *subcommands; // all of them, up to one without a name
    const struct Subcommand *subcommand;
    char **words;
    int32_t word_count;
} Cli;

// Runs a command line. `words` leaves out the program's name.
CliStatus cli_run(char *const *words, int32_t word_count, FILE *in, FILE *out, FILE *err);

// Reads the subcommand's options together with --help, --version, --data, --mod and --profile. When
// these two return false they have said why, and the subcommand returns `cli->status`.
bool cli_parse(Cli *cli, const Option *options, int32_t option_count);
bool cli_load(Cli *cli);

// Opens those of --mod into `cli->data`, as cli_load does first.
bool cli_open_mods(Cli *cli, Faults *faults);

// Prints them as errors, and sets the status.
void cli_print_faults(Cli *cli, const Faults *faults);
void cli_print_warnings(const Cli *cli, const Faults *faults);

// --json, which sets `cli->json`.
Option cli_json_option(Cli *cli);

// --mode. Once the content is loaded, cli_find_mode looks its value up; NULL gives the first mode.
Option cli_mode_option(const char **id);
bool cli_find_mode(Cli *cli, const char *id, int32_t *mode);

// Each prints the message as an error, and sets and returns its status.
CliStatus cli_fail(Cli *cli, const char *format, ...) PRINTF_LIKE(2, 3);
CliStatus cli_usage(Cli *cli, const char *format, ...) PRINTF_LIKE(2, 3);

#endif

// The subcommands. Each has a file of its name.
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/cli.h"

typedef struct Subcommand {
    const char *name;
    const char *operands; // for the help
    int32_t min_operands, max_operands;
    CliStatus (*run)(Cli *cli);
    const char *summary;
} Subcommand;

CliStatus cli_balance(Cli *cli);
CliStatus cli_bench(Cli *cli);
CliStatus cli_cards(Cli *cli);
CliStatus cli_check(Cli *cli);
CliStatus cli_console(Cli *cli);
CliStatus cli_deck(Cli *cli);
CliStatus cli_expedition(Cli *cli);
CliStatus cli_export(Cli *cli);
CliStatus cli_verify(Cli *cli);
CliStatus cli_league(Cli *cli);
CliStatus cli_tune(Cli *cli);
CliStatus cli_match(Cli *cli);
CliStatus cli_desync(Cli *cli);
CliStatus cli_discover(Cli *cli);
CliStatus cli_serve(Cli *cli);

// These four share network.c.
CliStatus cli_host(Cli *cli);
CliStatus cli_join(Cli *cli);
CliStatus cli_rejoin(Cli *cli);
CliStatus cli_watch(Cli *cli);

#endif

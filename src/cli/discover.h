// --discover, which the network subcommands share.
#ifndef CLI_DISCOVER_H
#define CLI_DISCOVER_H

#include "cli/cli.h"
#include "online/udp_transport.h"

Option cli_discover_option(const char **word);

// `word` is NULL for the default. On failure it has said why.
bool cli_find_discover(Cli *cli, const char *word, Discover *discover);

#endif

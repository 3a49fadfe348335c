#include "commands.h"

CliStatus cli_export(Cli *cli) {
    if (!cli_parse(cli, NULL, 0)) {
        return cli->status;
    }
    const char *folder = cli->operands.items[0];
    if (folder[0] == '\0') {
        return cli_usage(cli, "export needs DIR");
    }
    Error error;
    if (!data_export(folder, &error)) {
        return cli_fail(cli, "%s", error.message);
    }
    (void)fprintf(cli->out, "Wrote the game's data. A mod needs only the keys that it changes; "
                            "an edited copy of the whole goes to --data.\n");
    return CLI_OK;
}

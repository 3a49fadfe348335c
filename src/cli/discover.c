#include "discover.h"

#include "base/utf8.h"
#include "commands.h"
#include "online/search.h"
#include "os/clock.h"

enum {
    SEARCH_MS = 1250, // three probes, and time for the last answers
    NAME_COLUMNS = 20,
    MOD_COLUMNS = 60,
};

Option cli_discover_option(const char **word) {
    return (Option){"--discover", "WHERE", "lan (the default), loopback or off", .text = word};
}

bool cli_find_discover(Cli *cli, const char *word, Discover *discover) {
    for (int32_t i = 0; discover_words[i] != NULL; i++) {
        if (word == NULL || text_equal_ignoring_case(word, discover_words[i])) {
            *discover = (Discover)i;
            return true;
        }
    }
    cli_usage(cli, "--discover takes lan, loopback or off, not '%s'", word);
    return false;
}

static void write_mods(Json *json, const ModList *mods) {
    json_begin_list(json, "mods");
    for (int32_t i = 0; i < mods->named; i++) {
        json_string(json, NULL, mods->names[i]);
    }
    json_end_list(json);
    json_int(json, "mod_count", mods->count);
    json_bool(json, "custom_data", mods->replaced);
}

static void print_json(FILE *out, const NetBrowser *found) {
    Json json = {0};
    json_begin_object(&json, NULL);
    json_begin_list(&json, "games");
    for (int32_t i = 0; i < found->count; i++) {
        const FoundGame *entry = &found->games[i];
        json_begin_object(&json, NULL);
        json_string(&json, "name", entry->game.name);
        json_string(&json, "address", address_text(udp_address_of(entry->address)).text);
        json_string(&json, "mode", entry->game.mode_id);
        json_string(&json, "state", game_state_name(entry->game.state));
        json_int(&json, "ping_ms", entry->ping_ms);
        json_bool(&json, "password", entry->game.locked);
        json_bool(&json, "spectators", entry->game.spectators_allowed);
        json_bool(&json, "compatible", entry->compatible);
        write_mods(&json, &entry->game.mods);
        json_end_object(&json);
    }
    json_end_list(&json);
    json_end_object(&json);
    json_print(&json, out);
}

static void print_table(FILE *out, const NetBrowser *found) {
    if (found->count == 0) {
        (void)fprintf(out, "No games found.\n");
        return;
    }
    (void)fprintf(out, "%-*s %-21s %-14s %7s  %s\n", NAME_COLUMNS, "host", "address", "mode",
                  "ping", "state");
    for (int32_t i = 0; i < found->count; i++) {
        const FoundGame *entry = &found->games[i];
        const Message mods = mod_list_words(&entry->game.mods, MOD_COLUMNS);
        (void)fprintf(out, "%s%*s %-21s %-14s %4d ms  %s%s%s%s%s\n", entry->game.name,
                      max_i32(NAME_COLUMNS - utf8_length(entry->game.name), 0), "",
                      address_text(udp_address_of(entry->address)).text, entry->game.mode_id,
                      entry->ping_ms, game_state_name(entry->game.state),
                      entry->game.locked ? ", password" : "",
                      entry->compatible ? "" : ", another version",
                      mods.text[0] != '\0' ? "; " : "", mods.text);
    }
}

CliStatus cli_discover(Cli *cli) {
    int32_t port = 0;
    const char *where = NULL;
    const Option options[] = {
        cli_json_option(cli),
        {"--port", "N", "list only the hosts at this UDP port", .number = &port, .min = 1,
         .max = UINT16_MAX},
        cli_discover_option(&where),
    };
    Discover discover = DISCOVER_LAN;
    if (!cli_parse(cli, options, COUNT_OF(options)) || !cli_find_discover(cli, where, &discover)) {
        return cli->status;
    }
    Error error;
    Search *search = search_start(discover, (uint16_t)port, &error);
    if (search == NULL) {
        return cli_fail(cli, "%s", error.message);
    }
    const int64_t end_ms = os_clock_ms() + SEARCH_MS;
    const NetBrowser *found = search_update(search, 0);
    while (discover != DISCOVER_OFF && os_clock_ms() < end_ms) {
        found = search_update(search, 20);
    }
    (cli->json ? print_json : print_table)(cli->out, found);
    search_stop(search);
    return CLI_OK;
}

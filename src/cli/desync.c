// Prints how two states that were saved at a desync differ, or how one differs from its own log.
#include "online/desync.h"

#include <stdlib.h>
#include <string.h>

#include "commands.h"

typedef struct {
    FILE *out;
    Json *json; // NULL for a table
    bool hides_seats;
    int32_t count;
} Printer;

// "red unit 4 position.x"
static void name_field(const StateField *field, bool whole_entity, Text *name) {
    if (strcmp(field->group, "seat") == 0) {
        text_format(name, "seat %d", field->owner);
    } else if (strcmp(field->group, "match") == 0) {
        text_add(name, field->group);
    } else {
        text_format(name, "%s %s", side_name((Side)field->owner), field->group);
    }
    if (field->id != NO_ID) {
        text_format(name, " %d", field->id);
    }
    if (!whole_entity) {
        text_format(name, " %s", field->name);
    }
}

static void print_value(Printer *printer, const char *key, const StateField *field,
                        bool whole_entity) {
    const char *word = field != NULL ? "present" : "missing";
    const bool hidden = !whole_entity && printer->hides_seats && strcmp(field->group, "seat") == 0;
    word = hidden ? "hidden" : word;
    if ((whole_entity || hidden) && printer->json != NULL) {
        json_string(printer->json, key, word);
    } else if (whole_entity || hidden) {
        (void)fprintf(printer->out, " %12s", word);
    } else if (printer->json != NULL) {
        json_int(printer->json, key, field->value);
    } else {
        (void)fprintf(printer->out, " %12d", field->value);
    }
}

static void print_difference(const StateField *first, const StateField *second, void *context) {
    Printer *printer = context;
    const bool whole_entity = first == NULL || second == NULL;
    Text name = {0};
    name_field(first != NULL ? first : second, whole_entity, &name);
    if (printer->json != NULL) {
        json_begin_object(printer->json, NULL);
        json_string(printer->json, "field", text_string(&name));
    } else {
        (void)fprintf(printer->out, "%-36s", text_string(&name));
    }
    print_value(printer, "first", first, whole_entity);
    print_value(printer, "second", second, whole_entity);
    if (printer->json != NULL) {
        json_end_object(printer->json);
    } else {
        (void)fputc('\n', printer->out);
    }
    text_free(&name);
    printer->count++;
}

static bool print_json(Cli *cli, const DesyncReport *first, const SimState *second,
                       bool hides_seats) {
    Json json = {0};
    Printer printer = {.json = &json, .hides_seats = hides_seats};
    json_begin_object(&json, NULL);
    json_int(&json, "bad_tick", first->bad_tick);
    json_int(&json, "tick", first->saved.tick);
    json_begin_list(&json, "fields");
    const bool compared = desync_compare(&first->saved, second, print_difference, &printer);
    json_end_list(&json);
    json_end_object(&json);
    json_print(&json, cli->out);
    return compared;
}

static bool print_table(Cli *cli, const DesyncReport *first, const SimState *second,
                        bool hides_seats) {
    const bool alone = cli->operands.count == 1;
    Printer printer = {.out = cli->out, .hides_seats = hides_seats};
    (void)fprintf(cli->out, "The first bad tick is %d, and the state is that of tick %d.\n",
                  first->bad_tick, first->saved.tick);
    (void)fprintf(cli->out, "%-36s %12s %12s\n", "field", alone ? "saved" : "first",
                  alone ? "by its log" : "second");
    const bool compared = desync_compare(&first->saved, second, print_difference, &printer);
    if (printer.count == 0) {
        (void)fprintf(cli->out, "No field differs%s.\n",
                      alone ? ": this side followed its log, so try the other side's file" : "");
    }
    return compared;
}

static bool compare_files(Cli *cli, DesyncReport reports[2], Error *error) {
    for (int32_t i = 0; i < cli->operands.count; i++) {
        if (!desync_load(cli->operands.items[i], &reports[i], error)) {
            return false;
        }
    }
    const SimState *second = cli->operands.count == 1 ? &reports[0].replayed : &reports[1].saved;
    const bool hides_seats =
        cli->operands.count > 1 && desync_hides_seats(&reports[0], &reports[1]);
    return (cli->json ? print_json : print_table)(cli, &reports[0], second, hides_seats) ||
           error_set(error, "out of memory");
}

CliStatus cli_desync(Cli *cli) {
    const Option options[] = {cli_json_option(cli)};
    if (!cli_parse(cli, options, COUNT_OF(options))) {
        return cli->status;
    }
    Error error = {"out of memory"};
    DesyncReport *reports = calloc(2, sizeof *reports);
    const bool compared = reports != NULL && compare_files(cli, reports, &error);
    free(reports);
    return compared ? CLI_OK : cli_fail(cli, "%s", error.message);
}

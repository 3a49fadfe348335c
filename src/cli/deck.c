#include "commands.h"

typedef struct {
    char code[DECK_CODE_SIZE];
    char ids[DECK_IDS_SIZE];
    int32_t average_cost;
    int32_t warning_count;
    const char *warnings[MAX_DECK_WARNINGS];
} Summary;

static Summary summarise(const Content *content, const Deck *deck) {
    Summary summary = {.average_cost = deck_average_cost(&content->rules, deck)};
    deck_to_code(&content->rules, &content->decks, deck, summary.code);
    deck_to_ids(&content->rules, deck, summary.ids);
    summary.warning_count = deck_warnings(&content->rules, deck, summary.warnings);
    return summary;
}

static void add_json(Json *json, const Content *content, const char *id, const Deck *deck) {
    const Summary summary = summarise(content, deck);
    json_begin_object(json, NULL);
    json_string(json, "id", id);
    json_string(json, "code", summary.code);
    json_decimal(json, "average_cost", summary.average_cost, 1);
    json_begin_list(json, "cards");
    for (int32_t i = 0; i < deck->count; i++) {
        json_string(json, NULL, content->rules.cards[deck->cards[i]].id);
    }
    json_end_list(json);
    json_begin_list(json, "warnings");
    for (int32_t i = 0; i < summary.warning_count; i++) {
        json_string(json, NULL, summary.warnings[i]);
    }
    json_end_list(json);
    json_end_object(json);
}

// `id` is NULL for a deck that is no preset.
static void show(const Cli *cli, Json *json, const char *id, const Deck *deck) {
    if (cli->json) {
        add_json(json, cli->content, id, deck);
        return;
    }
    const Summary summary = summarise(cli->content, deck);
    (void)fprintf(cli->out, "%-10s %s  average cost %s\n  %s\n", id == NULL ? "deck" : id,
                  summary.code, decimal_of(summary.average_cost * 100).text, summary.ids);
    for (int32_t i = 0; i < summary.warning_count; i++) {
        (void)fprintf(cli->out, "  ! %s\n", summary.warnings[i]);
    }
}

CliStatus cli_deck(Cli *cli) {
    const char *mode_id = NULL;
    const Option options[] = {cli_mode_option(&mode_id), cli_json_option(cli)};
    int32_t mode = 0;
    if (!cli_parse(cli, options, COUNT_OF(options)) || !cli_load(cli) ||
        !cli_find_mode(cli, mode_id, &mode)) {
        return cli->status;
    }
    const Rules *rules = &cli->content->rules;
    const DeckBook *book = &cli->content->decks;
    Deck deck = {0};
    Error error;
    if (cli->operands.count > 0 &&
        !deck_parse(rules, book, mode, cli->operands.items[0], &deck, &error)) {
        return cli_fail(cli, "%s", error.message);
    }
    Json json = {0};
    json_begin_object(&json, NULL);
    json_begin_list(&json, "decks");
    if (deck.count > 0) {
        show(cli, &json, NULL, &deck);
    }
    for (int32_t i = 0; deck.count == 0 && i < book->preset_count; i++) {
        if (deck_check(rules, mode, &book->presets[i].deck, NULL)) {
            show(cli, &json, book->presets[i].id, &book->presets[i].deck);
        }
    }
    json_end_list(&json);
    json_end_object(&json);
    if (cli->json) {
        json_print(&json, cli->out);
    }
    json_free(&json);
    return CLI_OK;
}

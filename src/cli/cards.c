#include "commands.h"
#include "content/figures.h"

static void add_unit_json(Json *json, const UnitKind *unit) {
    static const char *const bodies[] = {"ground", "air", "building"};
    json_string(json, "unit", unit->id);
    json_string(json, "body", bodies[unit->body]);
    json_int(json, "size", unit->size);
    json_decimal(json, "speed", unit->speed, 3);
    json_decimal(json, "range", unit->range, 3);
}

static void add_card_json(Json *json, const Rules *rules, int32_t index) {
    const Card *card = &rules->cards[index];
    const CardFigures figures = card_figures(rules, index);
    json_begin_object(json, NULL);
    json_string(json, "id", card->id);
    json_int(json, "cost", card->cost);
    json_string(json, "kind", card_kind_name(card->kind));
    json_string(json, "name", card->name);
    json_string(json, "about", card->about);
    json_int(json, "count", figures.count);
    json_int(json, "health", figures.health);
    json_int(json, "damage", figures.damage);
    json_int(json, "damage_per_second", figures.damage_per_second);
    json_decimal(json, "splash", figures.splash, 3);
    json_bool(json, "hits_ground", ((uint32_t)figures.hits & REACH_GROUND) != 0);
    json_bool(json, "hits_air", ((uint32_t)figures.hits & REACH_AIR) != 0);
    json_bool(json, "echoes", card->echoes);
    json_bool(json, "champion", card_is_champion(card));
    if (card_is_champion(card)) {
        json_string(json, "ability_name", card->ability_name);
        json_int(json, "ability_cost", card->ability_cost);
        json_decimal(json, "ability_cooldown",
                     divide_rounded(card->ability_cooldown * 1000, TICKS_PER_SECOND), 3);
    }
    if (figures.unit != NONE) {
        add_unit_json(json, &rules->units[figures.unit]);
    }
    json_end_object(json);
}

static void print_json(const Rules *rules, const Mode *mode, FILE *out) {
    Json json = {0};
    json_begin_object(&json, NULL);
    json_string(&json, "mode", mode->id);
    json_begin_list(&json, "cards");
    for (int32_t i = 0; i < rules->card_count; i++) {
        if (mode_has_card(mode, &rules->cards[i])) {
            add_card_json(&json, rules, i);
        }
    }
    json_end_list(&json);
    json_end_object(&json);
    json_print(&json, out);
}

static Decimal or_dash(int32_t thousandths) {
    const Decimal dash = {"-"};
    return thousandths == 0 ? dash : decimal_of(thousandths);
}

static Decimal whole_or_dash(int32_t value) {
    Decimal shown = {"-"};
    if (value != 0) {
        (void)snprintf(shown.text, sizeof shown.text, "%d", value);
    }
    return shown;
}

static Decimal cost_text(const Card *card) {
    Decimal shown;
    (void)snprintf(shown.text, sizeof shown.text, "%s%d", card->echoes ? "+" : "", card->cost);
    return shown;
}

#define ROW "%-18s %4s  %-8s %5s %6s %6s %5s %5s %5s  %s\n"

static void print_table(const Rules *rules, const Mode *mode, FILE *out) {
    (void)fprintf(out, ROW, "card", "cost", "kind", "count", "health", "damage", "dps", "range",
                  "speed", "hits");
    for (int32_t i = 0; i < rules->card_count; i++) {
        const Card *card = &rules->cards[i];
        if (mode_has_card(mode, card)) {
            const CardFigures figures = card_figures(rules, i);
            const UnitKind *unit = figures.unit == NONE ? NULL : &rules->units[figures.unit];
            (void)fprintf(out, ROW, card->id, cost_text(card).text,
                          card_is_champion(card) ? "champion" : card_kind_name(card->kind),
                          whole_or_dash(figures.count).text, whole_or_dash(figures.health).text,
                          whole_or_dash(figures.damage).text,
                          whole_or_dash(figures.damage_per_second).text,
                          or_dash(unit == NULL ? 0 : unit->range).text,
                          or_dash(unit == NULL ? 0 : unit->speed).text,
                          figures.damage == 0 ? "-" : reach_name(figures.hits));
        }
    }
}

static void print_escaped(const char *text, FILE *out) {
    for (; *text != '\0'; text++) {
        (void)fprintf(out, "%s%c", *text == '|' ? "\\" : "", *text);
    }
}

static void print_cell(const char *text, FILE *out) {
    print_escaped(text, out);
    (void)fputs(" | ", out);
}

static void print_markdown(const Rules *rules, const Mode *mode, FILE *out) {
    (void)fputs("| card | id | cost | what it is | figures |\n| --- | --- | --- | --- | --- |\n",
                out);
    for (int32_t i = 0; i < rules->card_count; i++) {
        const Card *card = &rules->cards[i];
        if (!mode_has_card(mode, card)) {
            continue;
        }
        (void)fputs("| ", out);
        print_cell(card->name, out);
        (void)fprintf(out, "`%s` | %s | ", card->id, cost_text(card).text);
        print_cell(card->about, out);
        FigureLine lines[MAX_FIGURE_LINES];
        const int32_t count = card_figure_lines(rules, i, lines);
        for (int32_t line = 0; line < count; line++) {
            const char *bold = lines[line].heading ? "**" : "";
            (void)fprintf(out, "%s%s", line == 0 ? "" : " · ", bold);
            print_escaped(lines[line].label, out);
            (void)fprintf(out, "%s %s", bold, lines[line].value);
        }
        (void)fputs(" |\n", out);
    }
}

CliStatus cli_cards(Cli *cli) {
    const char *mode_id = NULL;
    bool markdown = false;
    const Option options[] = {
        cli_mode_option(&mode_id),
        {"--markdown", NULL, "print every figure, as a Markdown table", .flag = &markdown},
        cli_json_option(cli),
    };
    int32_t mode = 0;
    if (!cli_parse(cli, options, COUNT_OF(options)) || !cli_load(cli) ||
        !cli_find_mode(cli, mode_id, &mode)) {
        return cli->status;
    }
    const Rules *rules = &cli->content->rules;
    if (cli->json) {
        print_json(rules, &rules->modes[mode], cli->out);
    } else if (markdown) {
        print_markdown(rules, &rules->modes[mode], cli->out);
    } else {
        print_table(rules, &rules->modes[mode], cli->out);
    }
    return CLI_OK;
}

#include <inttypes.h>
#include <stdlib.h>

#include "bot/contender.h"
#include "commands.h"
#include "content/art.h"
#include "content/campaign.h"
#include "content/mod_report.h"
#include "content/sounds.h"
#include "expedition/book.h"

enum {
    RELIC_PAIR_SHARE = 4 // of the decks, which keeps it to seconds
};

// The built-in one need not suit every mod's rules: that costs the mod only the Expedition.
static void check_expedition(const Content *content, Faults *faults) {
    const bool is_changed = data_is_changed(content->source, "expedition");
    Faults found = {0};
    Expedition *book = expedition_load(content, is_changed ? faults : &found);
    if (book != NULL && is_changed) {
        battle_rules_check(book->relics, RELIC_PAIR_SHARE, faults);
    } else if (book == NULL && !is_changed) {
        warn_at(faults, (Place){"expedition", 1},
                message_of("it cannot be played by these rules: %s", found.items[0].message).text);
    }
    expedition_free(book);
}

// Each part is judged against the rules, so these wait until the rules are right.
static void check_other_parts(const Content *content, Faults *faults) {
    art_free(art_load(content->source, &content->rules, faults));
    sounds_free(sounds_load(content->source, &content->rules, faults));
    free(contender_book_load(content->source, faults));
    free(campaign_load(content->source, &content->rules, faults));
    if (faults->count == 0) {
        check_expedition(content, faults);
    }
}

static void add_overlaps(const ModOverlaps *overlaps, Json *json) {
    json_begin_list(json, "overlaps");
    for (int32_t i = 0; i < min_i32(overlaps->count, MAX_LISTED_OVERLAPS); i++) {
        const ModOverlap *overlap = &overlaps->items[i];
        json_begin_object(json, NULL);
        json_string(json, "key", overlap->key);
        json_string(json, "earlier", overlap->earlier_place);
        json_string(json, "later", overlap->later_place);
        json_bool(json, "combines", overlap->combines);
        json_end_object(json);
    }
    json_end_list(json);
}

static void print_overlaps(const Cli *cli, const ModOverlaps *overlaps) {
    for (int32_t i = 0; i < min_i32(overlaps->count, MAX_LISTED_OVERLAPS); i++) {
        const ModOverlap *overlap = &overlaps->items[i];
        (void)fprintf(cli->out, "%s: %s %s %s\n", overlap->later_place, overlap->key,
                      overlap->combines ? "builds on" : "wins over", overlap->earlier_place);
    }
    if (overlaps->count > MAX_LISTED_OVERLAPS) {
        (void)fprintf(cli->out, "and %d more keys that two mods change\n",
                      overlaps->count - MAX_LISTED_OVERLAPS);
    }
}

static void print_json(Cli *cli, const Faults *faults, const ModOverlaps *overlaps) {
    Json json = {0};
    json_begin_object(&json, NULL);
    json_bool(&json, "ok", faults->count == 0);
    if (cli->content == NULL) {
        json_string(&json, "rules_hash", NULL);
    } else {
        json_hash(&json, "rules_hash", cli->content->rules_hash);
    }
    json_begin_list(&json, "faults");
    for (int32_t i = 0; i < min_i32(faults->count, MAX_FAULTS); i++) {
        json_string(&json, NULL, faults->items[i].message);
    }
    json_end_list(&json);
    json_begin_list(&json, "warnings");
    for (int32_t i = 0; i < faults->warning_count; i++) {
        json_string(&json, NULL, faults->warnings[i].text);
    }
    json_end_list(&json);
    if (cli->mod_paths.count > 0) {
        add_overlaps(overlaps, &json);
    }
    json_end_object(&json);
    json_print(&json, cli->out);
}

static void print_summary(const Cli *cli) {
    const Rules *rules = &cli->content->rules;
    (void)fprintf(cli->out,
                  "No faults in %d cards, %d units, %d effects, %d arenas, %d modes and %d decks.\n"
                  "rules_hash %016" PRIx64 "\n",
                  rules->card_count, rules->unit_count, rules->effect_count, rules->arena_count,
                  rules->mode_count, cli->content->decks.preset_count, cli->content->rules_hash);
}

CliStatus cli_check(Cli *cli) {
    const Option options[] = {cli_json_option(cli)};
    if (!cli_parse(cli, options, COUNT_OF(options))) {
        return cli->status;
    }
    Faults faults = {0};
    ModOverlaps overlaps = {0};
    cli->content = cli_open_mods(cli, &faults) ? content_load(cli->data, &faults) : NULL;
    if (cli->content != NULL) {
        check_other_parts(cli->content, &faults);
    }
    if (faults.count == 0) {
        mod_find_overlaps(cli->data, NULL, &overlaps);
    }
    mod_name_causes(cli->data, &faults);
    cli_print_warnings(cli, &faults);
    if (cli->json) {
        print_json(cli, &faults, &overlaps);
    }
    if (cli->content == NULL || faults.count > 0) {
        cli_print_faults(cli, &faults);
    } else if (!cli->json) {
        print_overlaps(cli, &overlaps);
        print_summary(cli);
    }
    return cli->status;
}

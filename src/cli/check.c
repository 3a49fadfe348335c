#include <inttypes.h>
#include <stdlib.h>

#include "bot/contender.h"
#include "commands.h"
#include "content/art.h"
#include "content/campaign.h"
#include "content/sounds.h"

// Each part is judged against the rules, so these wait until the rules are right.
static void check_other_parts(const Content *content, Faults *faults) {
    art_free(art_load(content->source, &content->rules, faults));
    sounds_free(sounds_load(content->source, &content->rules, faults));
    free(contender_book_load(content->source, faults));
    free(campaign_load(content->source, &content->rules, faults));
}

static void print_json(Cli *cli, const Faults *faults) {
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
    cli->content = content_load(cli->data, &faults);
    if (cli->content != NULL) {
        check_other_parts(cli->content, &faults);
    }
    cli_print_warnings(cli, &faults);
    if (cli->json) {
        print_json(cli, &faults);
    }
    if (cli->content == NULL || faults.count > 0) {
        cli_print_faults(cli, &faults);
    } else if (!cli->json) {
        print_summary(cli);
    }
    return cli->status;
}

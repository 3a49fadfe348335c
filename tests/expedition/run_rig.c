#include "run_rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "content/layers.h"
#include "expedition/fight.h"
#include "expedition/saved.h"
#include "support/shipped.h"

static Expedition *or_abort(Expedition *book, const Faults *faults) {
    if (book == NULL) {
        (void)fprintf(stderr, "%s\n", faults->items[0].message);
        abort();
    }
    return book;
}

const Expedition *shipped_expedition(void) {
    static const Expedition *book;
    if (book == NULL) {
        Faults faults = {0};
        book = or_abort(expedition_load(shipped_content(), &faults), &faults);
    }
    return book;
}

Expedition *expedition_under(const char *mod, Faults *faults) {
    Ini ini = {0};
    Ini layer = {0};
    Expedition *book = data_read((DataSource){0}, "expedition", &ini, faults) &&
                               ini_parse(&layer, "mod.ini", mod, strlen(mod), faults) &&
                               ini_overlay(&ini, &layer, faults)
                           ? expedition_from_ini(shipped_content(), &ini, true, faults)
                           : NULL;
    ini_free(&layer);
    ini_free(&ini);
    return book;
}

Expedition *short_expedition(const char *rows) {
    Text mod = {0};
    text_format(&mod, "[act greenwood]\n%stower_health = 10%%\nelixir_rate = 10%%\n", rows);
    text_add(&mod, "[stop battle]\ntime = 1\n[stop elite]\ntime = 1\n[stop boss]\ntime = 1\n");
    text_add(&mod, "[mode expedition]\nelixir_start = 0\ncrumble = 60\n");
    Faults faults = {0};
    Expedition *book = or_abort(expedition_under(text_string(&mod), &faults), &faults);
    text_free(&mod);
    book->act_count = 1;
    book->is_built_in = true;
    return book;
}

BattleEnd unscathed(const Run *run, Outcome outcome) {
    BattleEnd end = {.outcome = outcome, .length = TICKS_PER_SECOND};
    memcpy(end.towers, run->towers, sizeof end.towers);
    return end;
}

void step_at_random(const Expedition *book, Run *run, Rng *rng) {
    enum {
        WORST_DAMAGE = 700
    };
    if (run->phase == RUN_AT_MAP) {
        while (!run_go(book, run, rng_below(rng, MAP_LANES))) {
        }
    } else if (run->phase == RUN_AT_BATTLE) {
        const bool misses = run_stop(run)->kind == STOP_PUZZLE && rng_chance(rng, 50);
        BattleEnd end = unscathed(run, misses ? OUTCOME_MISSED : OUTCOME_WON);
        end.towers[rng_below(rng, RUN_TOWERS)] -= WORST_DAMAGE;
        run_end_battle(book, run, &end);
    } else {
        const int32_t offer = rng_below(rng, run->offer_count + 1);
        if (!run_take(book, run, offer, rng_below(rng, MAX_DECK))) {
            run_leave(book, run);
        }
    }
}

// Every arena of a run is played up the field, and red sees blue's half at a negative y.
static bool is_defence(const Match *match, const Command *command) {
    const SimState *state = match_state(match);
    const Army *red = &state->armies[SIDE_RED];
    bool threatened = false;
    for (int32_t slot = red->derived.tower_count; slot < red->unit_count; slot++) {
        threatened |= red->units[slot].position.y < 3 * CELL;
    }
    const int32_t river = match_rules(match)->arenas[state->arena].height / 2 - 3;
    return threatened && (command->kind != COMMAND_PLAY || command->play.cell.y >= river);
}

BattleEnd fight_with_effort(const Expedition *book, const Run *run, BotLevel level, Effort effort) {
    Match *match = fight_create(book, run, log_player(PLAYER_PERSON, "Ann", NULL), 0, NULL);
    Bot *bot = bot_create(match_rules(match), level, SIDE_BLUE, run->seed);
    do {
        Command command;
        if (effort != EFFORT_NONE &&
            bot_think(bot, match_state(match), match_history(match), 0, &command) &&
            (effort == EFFORT_FULL || is_defence(match, &command))) {
            match_submit(match, &command);
        }
    } while (match_step(match));
    const BattleEnd end = fight_end(book, run, match);
    bot_destroy(bot);
    match_destroy(match);
    return end;
}

Text run_as_text(const Run *run) {
    static SavedExpeditions saved;
    saved.runs[SLOT_ORDINARY] = *run;
    Text text = {0};
    stored_format(&stored_expeditions, &saved, &text);
    return text;
}

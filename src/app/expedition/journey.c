#include "journey.h"

#include <stdlib.h>

#include "base/hash.h"

bool journey_open(Journey *journey, App *app) {
    *journey = (Journey){.app = app};
    Faults faults = {0};
    Error error;
    journey->book = expedition_load(app->content, &faults);
    if (!faults_pass(&faults, &error)) {
        app_alert(app, "The Expedition's data is wrong", error.message);
        return false;
    }
    journey->logbook = logbook_open(app->profile, journey->book, &error);
    if (journey->logbook == NULL) {
        app_alert(app, "Cannot open your expeditions", error.message);
        return false;
    }
    // A copy of the data that is older than the Expedition has no art for it.
    if (app->art->landmark_count == 0) {
        journey->spare_art = art_load((DataSource){0}, NULL, &faults);
    }
    demo_open(&journey->demo, app);
    return true;
}

void journey_close(Journey *journey) {
    troops_release(&journey->troops);
    demo_close(&journey->demo);
    art_free(journey->spare_art);
    logbook_close(journey->logbook);
    expedition_free(journey->book);
}

void troops_muster(Troops *troops, const Expedition *book, const Run *run) {
    const BattleSide side = run_side(book, run);
    const BattleTerms terms = {.sides = {side, {.deck = side.deck}}};
    troops->made = troops->made != NULL ? troops->made : malloc(sizeof *troops->made);
    const bool made =
        troops->made != NULL && battle_rules_make(book->relics, &terms, troops->made, NULL);
    troops->rules = made ? &troops->made->rules : book->rules;
    troops->deck = made ? troops->made->decks[SIDE_BLUE] : side.deck;
}

void troops_release(Troops *troops) {
    free(troops->made);
}

void journey_move_on(Journey *journey) {
    app_pop(journey->app);
    journey->push_step(journey);
}

void journey_push(Journey *journey, const Screen *screen) {
    Journey **page = app_push(journey->app, screen);
    if (page != NULL) {
        *page = journey;
    }
}

bool journey_take(Journey *journey, int32_t offer, int32_t held) {
    static const Cue cues[] = {[OFFERED_CARD] = CUE_CARD,
                               [OFFERED_UPGRADE] = CUE_UPGRADE,
                               [OFFERED_RELIC] = CUE_RELIC,
                               [OFFERED_MENDING] = CUE_REPAIR,
                               [OFFERED_REBUILDING] = CUE_REPAIR};
    const Run *run = journey->run;
    const RunOffer taken = run->offers[offer];
    if (!logbook_take(journey->logbook, journey->slot, offer, held)) {
        return false;
    }
    const Deck deck = run_deck(journey->book, run);
    journey->gain = (Gain){taken.kind,
                           taken.kind == OFFERED_RELIC
                               ? run->relic_count - 1
                               : deck_find(&deck, rules_find_card(journey->book->rules, taken.id)),
                           journey->app->now_ms + GAIN_MS};
    troops_muster(&journey->troops, journey->book, run);
    mixer_play_cue(journey->app->mixer, cues[taken.kind]);
    if (taken.price > 0) {
        mixer_play_cue(journey->app->mixer, CUE_COINS);
    }
    app_ignore_second_click(journey->app);
    return true;
}

int64_t journey_age_ms(const Journey *journey) {
    return journey->app->now_ms - journey->shown_ms;
}

Country journey_country_of(const Journey *journey, int32_t act, uint64_t seed) {
    const App *app = journey->app;
    return country_make(journey->spare_art != NULL ? journey->spare_art : app->art,
                        journey->book->acts[act].land, hash_mix(seed, (uint64_t)act), app->now_ms,
                        app_view_options(app));
}

Country journey_country(const Journey *journey) {
    return journey_country_of(journey, journey->run->act, journey->run->seed);
}

void journey_list_title(const Journey *journey, Ui *ui, const char *title) {
    if (ui_page(ui, title)) {
        app_pop(journey->app);
    }
    ui_label(ui, box_text(TEXT_COLUMNS - 10, 0, 9, 2), ALIGN_RIGHT, THEME_MUTED, "Act %d/%d",
             (int)journey->run->act + 1, (int)journey->book->act_count);
}

Note emblem_note(const Emblem *emblem, bool hostile) {
    return (Note){emblem->glyph, COLOUR_RGB(emblem->rgb), emblem->name, emblem->about, hostile};
}

Note relic_note(const Expedition *book, const char *id) {
    const int32_t relic = relic_book_find_relic(book->relics, id);
    return relic != NONE ? emblem_note(&book->relics->relics[relic].emblem, false)
                         : (Note){'?', THEME_MUTED, id, "Not in the present data.", false};
}

int32_t list_relic_notes(const Journey *journey, Note notes[MAX_RUN_RELICS]) {
    for (int32_t i = 0; i < journey->run->relic_count; i++) {
        notes[i] = relic_note(journey->book, journey->run->relics[i]);
    }
    return journey->run->relic_count;
}

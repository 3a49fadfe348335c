#include "preview.h"

#include "details.h"
#include "kit.h"
#include "view/card_face.h"

enum {
    FACE_WIDTH = 4 * DOTS,
    UPGRADE_WIDTH = 19 * DOTS / 2, // of its two faces and the arrow
};

void preview_make(Preview *preview, const Journey *journey, int32_t offer, int32_t held) {
    if (preview->made && preview->offer == offer && preview->held == held) {
        return;
    }
    const Expedition *book = journey->book;
    const RunOffer *offered = &journey->run->offers[offer];
    Run *run = &preview->run;
    preview->made = true;
    preview->offer = offer;
    preview->held = held;
    *run = *journey->run;
    run->gold += offered->price;
    for (int32_t i = 0; held == NONE && i < run->card_count; i++) {
        held = run_refusal(book, run, offer, i) == NULL ? i : NONE;
    }
    preview->possible = run_take(book, run, offer, held);
    const Deck deck = run_deck(book, run);
    preview->place = offered->kind != OFFERED_RELIC
                         ? deck_find(&deck, rules_find_card(book->rules, offered->id))
                         : NONE;
    if (preview->possible && preview->place != NONE) {
        troops_muster(&preview->troops, book, run);
    }
}

void preview_release(Preview *preview) {
    troops_release(&preview->troops);
}

static void draw_upgrade(const Preview *preview, const Journey *journey, Canvas *canvas, Box box,
                         const OfferWords *words) {
    const CardIn before = {journey->troops.rules, journey->troops.deck.cards[preview->place]};
    const CardIn after = {preview->troops.rules, preview->troops.deck.cards[preview->place]};
    const Art *art = journey->app->art;
    const Box face = {box.x, box.y, FACE_WIDTH, FACE_WIDTH};
    Box under = {box.x, box.y + FACE_WIDTH + DOTS / 2, UPGRADE_WIDTH, box.height - FACE_WIDTH};
    card_draw_face(canvas, face, before.rules, art, before.card, (CardLook){0});
    canvas_label(canvas, (Box){box.x, box.y, UPGRADE_WIDTH, FACE_WIDTH}, ALIGN_CENTRE, THEME_GOOD,
                 "►");
    card_draw_face(canvas, box_moved(face, UPGRADE_WIDTH - FACE_WIDTH, 0), after.rules, art,
                   after.card, (CardLook){0});
    details_draw_text(canvas, &under, SMALL_TEXT, THEME_MUTED,
                      before.rules->cards[before.card].about);
    Box text = {box.x + UPGRADE_WIDTH + DOTS, box.y, box.width - UPGRADE_WIDTH - DOTS, box.height};
    details_draw_heading(canvas, &text, THEME_GOOD, words->name.text, THEME_MUTED, "");
    details_draw_text(canvas, &text, DOTS, THEME_TEXT, words->about.text);
    details_draw_figures(canvas, text, before, after);
}

void preview_draw(const Preview *preview, const Journey *journey, Canvas *canvas, Box box) {
    const RunOffer *offer = &journey->run->offers[preview->offer];
    const OfferWords words = offer_words(journey->book, journey->run, offer);
    if (offer->kind == OFFERED_RELIC) {
        details_draw_relic(journey, canvas, box,
                           relic_book_find_relic(journey->book->relics, offer->id));
    } else if (preview->possible && offer->kind == OFFERED_CARD) {
        details_draw_card(journey, canvas, box, &preview->run, &preview->troops, preview->place);
    } else if (preview->possible && offer->kind == OFFERED_UPGRADE) {
        draw_upgrade(preview, journey, canvas, box, &words);
    } else {
        details_draw_heading(canvas, &box, THEME_GOLD, words.name.text, THEME_MUTED, "");
        details_draw_text(canvas, &box, DOTS, THEME_TEXT, words.about.text);
        if (preview->possible) {
            kit_draw_towers(journey, canvas, (Box){box.x, box.y + DOTS, box.width, 3 * DOTS / 2},
                            journey->run, &preview->run);
        }
    }
}

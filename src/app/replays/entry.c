#include "entry.h"

#include <string.h>

#include "base/utf8.h"
#include "view/card_face.h"

enum {
    ICON_DOTS = 136,
    TEAM_ICON_DOTS = 80, // high, so that two decks fit in a row
    DECK_COLUMNS = 4,    // where a side has one deck
    WINNER_COLUMNS = 6,  // always free
    SCORE_COLUMNS = 8,   // " 3-1", a gap and the heart of a kept one
};

bool entry_is_secret(const LibraryEntry *entry) {
    return log_is_secret(&entry->summary.header, entry->summary.result);
}

// A script plays red in a lesson or a puzzle, and the seat holds only a copy of the player's cards.
static bool has_deck(const LogSummary *summary, int32_t seat) {
    return seat == SIDE_BLUE || !match_kind_is_taught(summary->header.kind);
}

static bool has_teams(const LogSummary *summary) {
    return summary->header.setup.seat_count == MAX_SEATS;
}

// The note beside a replay can be edited, and may name a seat that the match lacks.
int32_t entry_seat(const App *app, const LibraryEntry *entry) {
    const LogHeader *header = &entry->summary.header;
    return entry->seat == NONE || entry->seat >= header->setup.seat_count ? own_seat(app, header)
                                                                          : entry->seat;
}

static Side entry_side(const App *app, const LibraryEntry *entry) {
    return seat_side(entry_seat(app, entry));
}

// Against someone at this machine, or as a spectator, the player neither won nor lost.
static bool took_one_side(const LibraryEntry *entry) {
    const LogHeader *header = &entry->summary.header;
    return entry->seat != NONE ||
           log_side_has_person(header, SIDE_BLUE) != log_side_has_person(header, SIDE_RED);
}

Message entry_name(const App *app, const LibraryEntry *entry) {
    if (entry->title[0] != '\0' || !entry->readable) {
        return message_of("%s", entry->title[0] != '\0' ? entry->title : os_path_name(entry->path));
    }
    return words_players(&entry->summary.header, entry_side(app, entry));
}

// A summary has only names. Without mods the replay's own rules are not read, and today's card of
// that name lends its picture.
static int32_t card_named(const Rules *rules, const char *name) {
    for (int32_t card = 0; card < rules->card_count; card++) {
        const char *known = rules->cards[card].name;
        const size_t length = strlen(known);
        // An expedition's upgraded card has a plus after its name.
        if (strncmp(known, name, length) == 0 &&
            (name[length] == '\0' || strcmp(name + length, "+") == 0)) {
            return card;
        }
    }
    return NONE;
}

static void draw_icons(const EntryLooks *looks, Canvas *canvas, Box first, const DeckNames *deck,
                       Colour colour) {
    for (int32_t i = 0; i < deck->size; i++) {
        const Box box = {first.x + i * first.width, first.y, first.width - 2 * LINE_DOTS,
                         first.height - 2 * LINE_DOTS};
        const int32_t card = card_named(looks->rules, deck->cards[i]);
        canvas_fill(canvas, box, colour_mix(THEME_BACKGROUND, colour, 16));
        if (card == NONE) {
            canvas_label(canvas, box, ALIGN_CENTRE, THEME_MUTED, "?");
        } else {
            card_draw_picture(canvas, box_inset(box, box.height > DOTS ? 4 * LINE_DOTS : 0),
                              looks->rules, looks->art, card, false);
        }
    }
}

// `room` is the columns that the title leaves.
static void draw_score(const App *app, Ui *ui, Box line, int32_t room, const LibraryEntry *entry) {
    const LogSummary *summary = &entry->summary;
    const Side near = entry_side(app, entry);
    if (summary->result == RESULT_NONE) {
        ui_label(ui, line, ALIGN_RIGHT,
                 match_kind_is_taught(summary->header.kind) ? THEME_MUTED : THEME_WARNING, "%s",
                 words_result(&summary->header, summary->result, summary->ending).text);
        return;
    }
    const bool won = (summary->result == RESULT_BLUE) == (near == SIDE_BLUE);
    const PlayerLabel winner = words_side(&summary->header, won ? near : side_other(near));
    const char *word = won ? "Won" : "Lost";
    Colour colour = won ? THEME_GOOD : THEME_BAD;
    if (summary->result == RESULT_DRAW) {
        word = "Draw";
        colour = THEME_MUTED;
    } else if (!took_one_side(entry)) {
        // The row's title has the names in full.
        const char *colour_word = seat_plain_name(won ? SIDE_BLUE : SIDE_RED);
        word = utf8_length(winner.text) <= max_i32(room - SCORE_COLUMNS, WINNER_COLUMNS)
                   ? winner.text
                   : colour_word;
        colour = side_colour(app, won ? near : side_other(near), near);
    }
    ui_label(ui, line, ALIGN_RIGHT, colour, "%s %d-%d", word, (int)summary->crowns[near],
             (int)summary->crowns[side_other(near)]);
}

static void draw_particulars(Ui *ui, Box line, const LogSummary *summary, const ModList *mods) {
    const char *occasion = words_occasion(&summary->header);
    const char *kind = text_equal_ignoring_case(occasion, summary->mode) ? "" : occasion;
    if (summary->result != RESULT_NONE) {
        ui_label(ui, line, ALIGN_RIGHT, THEME_MUTED, "%s", words_clock(summary->clock).text);
    }
    line.width -= 6 * TEXT_DOTS;
    const Message facts = message_of("%s  %s%s%s", words_date(summary->header.date).text,
                                     summary->mode, kind[0] == '\0' ? "" : ", ", kind);
    ui_label(ui, line, ALIGN_LEFT, THEME_MUTED, "%s", facts.text);
    const int32_t used = (utf8_length(facts.text) + 2) * TEXT_DOTS;
    if (used < line.width) {
        ui_label(ui, (Box){line.x + used, line.y, line.width - used, line.height}, ALIGN_LEFT,
                 THEME_GOOD, "%s", mod_list_words(mods, (line.width - used) / TEXT_DOTS).text);
    }
}

void entry_draw_row(const App *app, Ui *ui, Box row, const LibraryEntry *entry,
                    const EntryLooks *looks) {
    const Box line = {row.x + TEXT_DOTS, row.y + 16, row.width - 2 * TEXT_DOTS, DOTS};
    const Message name = entry_name(app, entry);
    ui_label(ui, (Box){line.x, line.y, line.width - 11 * TEXT_DOTS, DOTS}, ALIGN_LEFT,
             entry->kept ? THEME_GOLD : THEME_TEXT, "%s%s", entry->kept ? "♥ " : "", name.text);
    canvas_fill(ui_canvas(ui), (Box){line.x, row.y + row.height - LINE_DOTS, line.width, LINE_DOTS},
                colour_fade(THEME_BORDER, 40));
    if (!entry->readable) {
        ui_paragraph(ui, (Box){line.x, line.y + DOTS, line.width, 2 * DOTS}, ALIGN_LEFT, THEME_BAD,
                     entry->fault.message);
        return;
    }
    const LogSummary *summary = &entry->summary;
    draw_score(app, ui, line, line.width / TEXT_DOTS - utf8_length(name.text), entry);
    draw_particulars(ui, box_moved(line, 0, DOTS), summary, &looks->mods);
    const Side near = entry_side(app, entry);
    const int32_t height = has_teams(summary) ? TEAM_ICON_DOTS : ICON_DOTS;
    for (int32_t seat = 0; seat < summary->header.setup.seat_count && !entry_is_secret(entry) &&
                           has_deck(summary, seat);
         seat++) {
        const int32_t right = line.x + line.width - summary->decks[seat].size * ICON_DOTS + 8;
        const int32_t top =
            line.y + 2 * DOTS + (has_teams(summary) ? seat / SIDE_COUNT * height + LINE_DOTS : 16);
        draw_icons(looks, ui_canvas(ui),
                   (Box){seat_side(seat) == near ? line.x : right, top, ICON_DOTS, height},
                   &summary->decks[seat], seat_colour(app, seat, near));
    }
}

static void draw_deck(const EntryLooks *looks, Ui *ui, Box box, int32_t columns,
                      const DeckNames *deck) {
    const int32_t width = box.width / columns;
    for (int32_t i = 0; i < deck->size; i++) {
        const Box place = {box.x + i % columns * width, box.y + i / columns * (3 * DOTS + 16),
                           width - 16, 3 * DOTS};
        const int32_t card = card_named(looks->rules, deck->cards[i]);
        if (card == NONE) {
            ui_panel(ui, place);
            canvas_label(ui_canvas(ui), place, ALIGN_CENTRE, THEME_TEXT, deck->cards[i]);
        } else {
            card_draw_face(ui_canvas(ui), place, looks->rules, looks->art, card, (CardLook){0});
        }
    }
}

void entry_draw_detail(const App *app, Ui *ui, Box box, const LibraryEntry *entry,
                       const EntryLooks *looks) {
    if (!entry->readable) {
        ui_paragraph(ui, box, ALIGN_CENTRE, THEME_BAD, entry->fault.message);
        return;
    }
    const LogSummary *summary = &entry->summary;
    const Box line = {box.x, box.y, box.width, DOTS};
    draw_particulars(ui, line, summary, &(ModList){0}); // the mods have a line of their own
    if (looks->mods.count > 0) {
        ui_label(ui, box_moved(line, 0, ENTRY_DETAIL_ROWS * DOTS - DOTS / 3), ALIGN_CENTRE,
                 THEME_GOOD, "%s", mod_list_words(&looks->mods, line.width / TEXT_DOTS).text);
    }
    ui_label(ui, box_moved(line, 0, DOTS), ALIGN_LEFT, THEME_TEXT, "%s, on %s",
             words_result(&summary->header, summary->result, summary->ending).text, summary->arena);
    const Side near = entry_side(app, entry);
    for (int32_t seat = 0; seat < summary->header.setup.seat_count; seat++) {
        const Side side = seat_side(seat);
        const int32_t quarters = (side == near ? 10 : 44) + seat / SIDE_COUNT * 17;
        const Box name = box_moved(line, 0, quarters * DOTS / 4);
        ui_label(ui, name, ALIGN_LEFT, seat_colour(app, seat, near), "%s",
                 words_seat(&summary->header, seat).text);
        for (int32_t crown = 0; seat < SIDE_COUNT && crown < summary->crowns[side]; crown++) {
            view_draw_crown(ui_canvas(ui),
                            (Point){name.x + name.width - (crown + 1) * DOTS, name.y}, THEME_GOLD);
        }
        const Box cards = box_moved(name, 0, DOTS + 16);
        if (entry_is_secret(entry)) {
            canvas_label(ui_canvas(ui), cards, ALIGN_LEFT, THEME_DISABLED,
                         "Hidden until the match has ended");
        } else if (!has_deck(summary, seat)) {
            canvas_label(ui_canvas(ui), cards, ALIGN_LEFT, THEME_DISABLED,
                         "Follows a script, and has no deck");
        } else {
            draw_deck(looks, ui, cards, has_teams(summary) ? MAX_DECK : DECK_COLUMNS,
                      &summary->decks[seat]);
        }
    }
}

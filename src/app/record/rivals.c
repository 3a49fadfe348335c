// The player's rating, a ladder of the people that they have played, and one rivalry in full.
#include <string.h>

#include "pages.h"

enum {
    LADDER_TOP = 13,
    LADDER_ROWS = 12,
    RIVALRY_TOP = LADDER_TOP + LADDER_ROWS + 1,
    FORM_IN_LADDER = 5,
    LEAST_SPAN = 4 * RATING_STAKE, // of the plot, so that one match is not a cliff
    TITLE_MATCHES = 3,             // before anyone is called a nemesis or an arch-rival
};

static Colour colour_of_change(int32_t change) {
    if (change == 0) {
        return THEME_MUTED;
    }
    return change > 0 ? THEME_GOOD : THEME_BAD;
}

// Each match is a bar from the rating before it to the rating after.
static void plot_rating(Ui *ui, Box box, const Rivals *rivals) {
    Canvas *canvas = ui_canvas(ui);
    const int32_t count = rivals->change_count;
    int32_t ratings[RECENT_CHANGES + 1];
    int32_t low = rivals->rating;
    int32_t high = low;
    ratings[count] = low;
    for (int32_t i = count - 1; i >= 0; i--) {
        ratings[i] = ratings[i + 1] - rivals->changes[i];
        low = min_i32(low, ratings[i]);
        high = max_i32(high, ratings[i]);
    }
    const int32_t span = max_i32(high - low, LEAST_SPAN);
    const int32_t top = (high + low + span + 1) / 2;
    ui_panel(ui, box);
    Box field = box_inset(box, DOTS / 2);
    field.width -= 4 * TEXT_DOTS;
    const int32_t marks[] = {high, low};
    for (int32_t i = 0; i < (high - low >= span / 4 ? 2 : 1); i++) {
        const int32_t y = field.y + scale_i32(field.height, top - marks[i], span);
        canvas_fill(canvas, (Box){field.x, y, field.width, LINE_DOTS}, THEME_RAISED);
        canvas_text_at(canvas, (Point){box.x + box.width - DOTS / 4, y - SMALL_TEXT / 2},
                       ALIGN_RIGHT, SMALL_TEXT, THEME_MUTED, message_of("%d", (int)marks[i]).text);
    }
    const int32_t width = min_i32(field.width / max_i32(count, 1), DOTS);
    for (int32_t i = 0; i < count; i++) {
        const int32_t upper = max_i32(ratings[i], ratings[i + 1]);
        const int32_t height = scale_i32(field.height, abs_i32(rivals->changes[i]), span);
        canvas_fill(canvas,
                    (Box){field.x + i * width, field.y + scale_i32(field.height, top - upper, span),
                          width - LINE_DOTS, max_i32(height, 2 * LINE_DOTS)},
                    colour_of_change(rivals->changes[i]));
    }
}

static void draw_own_rating(Ui *ui, const Rivals *rivals) {
    const Box left = box_moved(box_text(UI_MARGIN, RECORD_TOP, 17, 1), 0, DOTS / 2);
    ui_label(ui, left, ALIGN_CENTRE, THEME_MUTED, "Your rating");
    canvas_title(ui_canvas(ui), (Point){box_centre(left).x, left.y + DOTS + DOTS / 2}, ALIGN_CENTRE,
                 2 * DOTS, THEME_GOLD, message_of("%d", (int)rivals->rating).text);
    const Box below = box_moved(left, 0, 4 * DOTS - DOTS / 4);
    if (rivals->change_count == 0) {
        ui_label(ui, below, ALIGN_CENTRE, THEME_MUTED, "not rated yet");
        return;
    }
    const int32_t change = rivals->changes[rivals->change_count - 1];
    ui_label(ui, below, ALIGN_CENTRE, colour_of_change(change), "%+d last match", (int)change);
    plot_rating(ui, box_moved(box_text(UI_MARGIN + 19, RECORD_TOP, 33, 5), 0, DOTS / 2), rivals);
}

// The latest `most` results, ending at the right of `box`. The letter serves the colour-blind.
static void draw_form(Ui *ui, Box box, const char *recent, int32_t most) {
    const int32_t count = (int32_t)strlen(recent);
    for (int32_t i = max_i32(count - most, 0); i < count; i++) {
        const Colour colour =
            colour_of_change((recent[i] == VERDICT_WON) - (recent[i] == VERDICT_LOST));
        const Box tile = {box.x + box.width - (count - i) * DOTS, box.y, DOTS, DOTS};
        canvas_fill(ui_canvas(ui), box_inset(tile, 8), colour_mix(THEME_PANEL, colour, 25));
        canvas_label_sized(ui_canvas(ui), tile, ALIGN_CENTRE, SMALL_TEXT, colour,
                           (char[]){recent[i], '\0'});
    }
}

static void draw_rung(Ui *ui, Box row, int32_t place, Colour colour, const char *name,
                      int32_t rating) {
    ui_label(ui, record_column(row, 0, 3), ALIGN_RIGHT, THEME_MUTED, "%d", (int)place + 1);
    ui_label(ui, record_column(row, 4, 18), ALIGN_LEFT, colour, "%s", name);
    ui_label(ui, record_column(row, 22, 5), ALIGN_RIGHT, colour, "%d", (int)rating);
}

// The nemesis is furthest ahead of the player, and the arch-rival has been met most often.
static const char *title_of(const Rivals *rivals, const Rival *rival) {
    const Score own = rival_score(rival);
    bool nemesis = own.losses > own.wins;
    bool arch_rival = true;
    for (const Rival *other = rivals->people; other < rivals->people + rivals->count; other++) {
        const Score score = rival_score(other);
        if (other != rival && score_played(score) >= TITLE_MATCHES) {
            nemesis &= own.losses - own.wins > score.losses - score.wins;
            arch_rival &= score_played(own) > score_played(score);
        }
    }
    if (score_played(own) < TITLE_MATCHES || (!nemesis && !arch_rival)) {
        return "";
    }
    return nemesis ? ", your nemesis" : ", your arch-rival";
}

static Message word_streak(const Rival *rival) {
    const int32_t streak = rival_streak(rival);
    if (streak == 0) {
        return message_of("%s", score_played(rival_score(rival)) == 0 ? "Never opponents yet" : "");
    }
    const char last = rival->recent[strlen(rival->recent) - 1];
    const char *verb = last == VERDICT_WON ? "won" : "lost";
    verb = last == VERDICT_DRAWN ? "drew" : verb;
    return streak == 1 ? message_of("You %s the last one", verb)
                       : message_of("You %s the last %d", verb, (int)streak);
}

static void draw_rivalry(Ui *ui, const Rivals *rivals, const Rival *rival) {
    const Box top = box_text(UI_MARGIN, RIVALRY_TOP, UI_WIDTH, 1);
    ui_heading(ui, top, message_of("%s%s", rival->name, title_of(rivals, rival)).text);
    const Box form = box_moved(top, 0, DOTS + DOTS / 2);
    ui_label(ui, record_column(form, 0, 22), ALIGN_LEFT, THEME_TEXT, "%s", word_streak(rival).text);
    draw_form(ui, form, rival->recent, 15);
    const struct {
        const char *name;
        Score score;
    } lines[] = {
        {"Duels", rival->duels}, {"In Teams", rival->teams}, {"As partners", rival->together}};
    Box line = box_moved(top, 0, 3 * DOTS);
    for (int32_t i = 0; i < COUNT_OF(lines); i++) {
        const Score score = lines[i].score;
        if (score_played(score) > 0) {
            ui_label(ui, line, ALIGN_LEFT, THEME_MUTED, "%s", lines[i].name);
            record_draw_shares(ui, (Box){line.x + 13 * TEXT_DOTS, line.y + 36, 14 * TEXT_DOTS, 24},
                               score.wins, score.draws, score.losses);
            record_draw_score(ui, record_column(line, 27, 12), 4, score);
            line.y += DOTS;
        }
    }
    const int32_t lead = rivals->rating - rival->rating;
    ui_label(ui, box_moved(top, 0, 6 * DOTS + DOTS / 2), ALIGN_LEFT, THEME_MUTED,
             "Next duel: a %d%% chance, %+d to win, %+d to lose",
             (int)divide_rounded(rating_chance(lead) * WHOLE, CERTAINTY),
             (int)rating_change(lead, VERDICT_WON), (int)rating_change(lead, VERDICT_LOST));
}

static void draw_method(Ui *ui, const Rivals *rivals) {
    ui_heading(ui, box_text(UI_MARGIN, RIVALRY_TOP, UI_WIDTH, 1),
               message_of("You, after %d rated match%s", (int)rivals->rated_matches,
                          rivals->rated_matches == 1 ? "" : "es")
                   .text);
    ui_paragraph(ui, box_moved(box_text(UI_MARGIN, RIVALRY_TOP + 1, UI_WIDTH, 6), 0, DOTS / 2),
                 ALIGN_LEFT, THEME_MUTED,
                 message_of("Everyone starts at %d. A winner takes up to %d points from the loser, "
                            "the more the bigger the upset. Only your own matches count, and none "
                            "with a bot in it.",
                            FIRST_RATING, RATING_STAKE)
                     .text);
}

void rivals_page_list(ListState *list, const Rivals *rivals, Ui *ui) {
    if (rivals->count == 0) {
        record_draw_nothing(ui, "Host or join a room. The people that you play are listed here, "
                                "with a rating for each of them and for you.");
        return;
    }
    draw_own_rating(ui, rivals);
    int32_t own = 0;
    while (own < rivals->count && rivals->people[own].rating > rivals->rating) {
        own++;
    }
    const Box heads = box_text(UI_MARGIN, LADDER_TOP - 1, UI_WIDTH, 1);
    ui_label(ui, record_column(heads, 0, 39), ALIGN_RIGHT, THEME_MUTED, "Rating   W   D   L");
    ui_label(ui, record_column(heads, 0, 51), ALIGN_RIGHT, THEME_MUTED, "Lately");
    ui_label(ui, record_column(box_moved(heads, 0, -DOTS), 30, 21), ALIGN_CENTRE, THEME_MUTED,
             "You against them");
    const ListResult rows = ui_list(ui, box_text(UI_MARGIN, LADDER_TOP, UI_WIDTH, LADDER_ROWS),
                                    list, rivals->count + 1, 1);
    for (int32_t i = rows.first; i < rows.end; i++) {
        const Box row = ui_list_row(&rows, i);
        if (i == own) {
            draw_rung(ui, row, i, THEME_GOLD, "You", rivals->rating);
            continue;
        }
        const Rival *rival = &rivals->people[i - (i > own)];
        draw_rung(ui, row, i, THEME_TEXT, rival->name, rival->rating);
        if (score_played(rival_score(rival)) == 0) {
            ui_label(ui, record_column(row, 27, 12), ALIGN_RIGHT, THEME_MUTED, "team-mate");
            continue;
        }
        record_draw_score(ui, record_column(row, 27, 12), 4, rival_score(rival));
        draw_form(ui, record_column(row, 0, 51), rival->recent, FORM_IN_LADDER);
    }
    if (list->selected == own) {
        draw_method(ui, rivals);
    } else {
        draw_rivalry(ui, rivals, &rivals->people[list->selected - (list->selected > own)]);
    }
}

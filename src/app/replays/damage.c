#include "damage.h"

#include <stdio.h>

#include "app/match_words.h"

enum {
    DAMAGE_LINES = MAX_DECK + 1 // and one for the towers
};

typedef struct {
    const char *name;
    CardStats figures;
} DamageLine;

// The cards that were played, by falling damage, and then the towers under a side's first seat.
static int32_t list_damage(const Replay *replay, int32_t seat, DamageLine lines[DAMAGE_LINES]) {
    const Rules *rules = replay_rules(replay);
    const SeatStats *stats = &replay_stats(replay)->seats[seat];
    bool listed[MAX_CARDS] = {false};
    int32_t count = 0;
    while (count < MAX_DECK) {
        int32_t best = NONE;
        for (int32_t card = 0; card < rules->card_count; card++) {
            if (!listed[card] && stats->cards[card].plays > 0 &&
                (best == NONE || stats->cards[card].damage > stats->cards[best].damage)) {
                best = card;
            }
        }
        if (best == NONE) {
            break;
        }
        listed[best] = true;
        lines[count++] = (DamageLine){rules->cards[best].name, stats->cards[best]};
    }
    const int64_t by_towers = seat < SIDE_COUNT ? replay_stats(replay)->damage_by_towers[seat] : 0;
    if (by_towers > 0) {
        lines[count++] = (DamageLine){"Towers", {.damage = by_towers}};
    }
    return count;
}

static int64_t greatest_damage(const MatchStats *stats) {
    int64_t most = 1;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        most = max_i64(stats->damage_by_towers[seat_side(seat)], most);
        for (int32_t card = 0; card < MAX_CARDS; card++) {
            most = max_i64(stats->seats[seat].cards[card].damage, most);
        }
    }
    return most;
}

static void draw_damage_line(Ui *ui, Box row, const DamageLine *line, int64_t most, Colour colour) {
    Box bar = {row.x, row.y + LINE_DOTS, 0, row.height - 2 * LINE_DOTS};
    bar.width = (int32_t)(line->figures.damage * row.width / most);
    canvas_fill(ui_canvas(ui), bar, colour_fade(colour, 25));
    bar = (Box){bar.x, bar.y + bar.height - 2 * LINE_DOTS,
                (int32_t)(line->figures.tower_damage * row.width / most), 2 * LINE_DOTS};
    canvas_fill(ui_canvas(ui), bar, THEME_GOLD);
    const bool card = line->figures.plays > 0;
    ui_label(ui, (Box){row.x + 8, row.y, 16 * TEXT_DOTS, row.height}, ALIGN_LEFT,
             card ? THEME_TEXT : THEME_MUTED, "%s", line->name);
    if (card) {
        char plays[16];
        snprintf(plays, sizeof plays, "x%d", (int)line->figures.plays);
        canvas_text_at(ui_canvas(ui), (Point){row.x + 19 * TEXT_DOTS, row.y + 20}, ALIGN_RIGHT,
                       TINY_TEXT, THEME_MUTED, plays);
    }
    ui_label(ui, row, ALIGN_RIGHT, colour, "%lld", (long long)line->figures.damage);
}

static void draw_name(Ui *ui, Box row, const Replay *replay, int32_t seat, Colour colour) {
    int64_t total = 0;
    for (int32_t card = 0; card < MAX_CARDS; card++) {
        total += replay_stats(replay)->seats[seat].cards[card].damage;
    }
    ui_label(ui, row, ALIGN_RIGHT, colour, "%lld", (long long)total);
    row.width -= 7 * TEXT_DOTS;
    ui_label(ui, row, ALIGN_LEFT, colour, "%s", words_seat(replay_header(replay), seat).text);
}

void damage_draw_seat(Ui *ui, Box row, const Replay *replay, int32_t seat, Colour colour) {
    const bool named = replay_end(replay)->seat_count == MAX_SEATS;
    const Box foot = box_moved(row, 0, DAMAGE_LINES * DOTS + (named ? DOTS : DOTS / 2));
    if (named) {
        draw_name(ui, row, replay, seat, colour);
        row.y += DOTS;
    }
    DamageLine lines[DAMAGE_LINES];
    const int32_t count = list_damage(replay, seat, lines);
    const int64_t most = greatest_damage(replay_stats(replay));
    for (int32_t i = 0; i < count; i++) {
        draw_damage_line(ui, box_moved(row, 0, i * DOTS), &lines[i], most, colour);
    }
    if (count == 0) {
        ui_label(ui, row, ALIGN_LEFT, THEME_DISABLED, "No card was played");
    }
    const SeatStats *stats = &replay_stats(replay)->seats[seat];
    ui_label(ui, foot, ALIGN_LEFT, THEME_MUTED, "Spent %d", (int)stats->spent);
    ui_label(ui, foot, ALIGN_RIGHT, THEME_ELIXIR, "Leaked %d.%d", (int)(stats->leaked / ELIXIR),
             (int)(stats->leaked % ELIXIR / 100));
}

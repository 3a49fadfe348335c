// What a script shows over the battle: a panel of text with a button, and pulsing frames.
#include <stdio.h>

#include "base/utf8.h"
#include "gfx/paragraph.h"
#include "screen.h"

enum {
    PANEL_COLUMNS = 50,
    PULSE_MS = 1000,
};

static int32_t text_rows(const ScriptOverlay *overlay) {
    return paragraph_rows(overlay->prompt, PANEL_COLUMNS - 4);
}

// Hiding a troop is worse than hiding a tower.
static int32_t hidden_by(const Battle *battle, Box panel) {
    const Rules *rules = match_rules(battle->match);
    const SimState *state = match_state(battle->match);
    int32_t hidden = 0;
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        for (int32_t i = 0; i < state->armies[side].unit_count; i++) {
            const Unit *unit = &state->armies[side].units[i];
            const Vec at = arena_to_world(&rules->arenas[state->arena], side, unit->position);
            if (box_contains(box_inset(panel, -DOTS / 2),
                             layout_to_screen(&battle->controls.layout, at))) {
                hidden += rules->units[unit->kind].tower == TOWER_NONE ? MAX_TOWERS + 1 : 1;
            }
        }
    }
    return hidden;
}

// At the top of the field, unless that would cover the highlighted cells. One with a button is
// large and the field stands still for it, so it goes in the middle if it hides less there.
static Box panel_box(const Battle *battle) {
    const ScriptOverlay *overlay = &battle->overlay;
    const Layout *layout = &battle->controls.layout;
    const int32_t rows = text_rows(overlay) + (overlay->button != NULL ? 4 : 1);
    const Box top = {(TEXT_COLUMNS - PANEL_COLUMNS) / 2 * TEXT_DOTS, layout->field.y + DOTS / 2,
                     PANEL_COLUMNS * TEXT_DOTS, rows * DOTS};
    const int32_t room = layout->field.height - top.height - DOTS;
    if (overlay->cells.width > 0) {
        const Box cells = layout_cells_box(layout, overlay->cells);
        return box_is_empty(box_overlap(top, cells)) ? top : box_moved(top, 0, room);
    }
    const Box middle = box_moved(top, 0, room / DOTS / 2 * DOTS);
    return overlay->button != NULL && hidden_by(battle, middle) < hidden_by(battle, top) ? middle
                                                                                         : top;
}

static Box button_box(const Battle *battle) {
    const Box panel = panel_box(battle);
    const int32_t width = (utf8_length(battle->overlay.button) + 14) * TEXT_DOTS;
    return (Box){panel.x + (panel.width - width) / 2, panel.y + panel.height - 5 * DOTS / 2, width,
                 2 * DOTS};
}

bool prompt_event(Battle *battle, const InputEvent *event) {
    const BattleScript *script = &battle->request.script;
    if (battle->overlay.button == NULL || script->proceed == NULL) {
        return false;
    }
    const bool clicked = input_is_click(event) && box_contains(button_box(battle), event->at);
    const bool pressed = input_is_key(event, KEY_ENTER) || input_is_key(event, KEY_SPACE) ||
                         input_is_pad(event, PAD_A);
    // With a card in hand those keys play it.
    if (!clicked &&
        !(pressed && battle->controls.hands[controls_first_seat(&battle->controls)].slot == NONE)) {
        return false;
    }
    mixer_play_cue(battle->app->mixer, CUE_CONFIRM);
    app_ignore_second_click(battle->app);
    battle->overlay.button = NULL;
    script->proceed(battle->app, script->context, battle->match);
    return true;
}

static void highlight(const Battle *battle, Canvas *canvas, Box box) {
    const bool steady = profile_settings(battle->app->profile)->reduce_flashing;
    const int32_t phase = (int32_t)(battle->app->now_ms % PULSE_MS);
    const int32_t swell = steady ? 50 : abs_i32(phase - PULSE_MS / 2) * 200 / PULSE_MS;
    canvas_fill(canvas, box, colour_fade(THEME_GOLD, 6 + swell / 8));
    canvas_frame(canvas, box_inset(box, -2 * LINE_DOTS - swell / 12), 2 * LINE_DOTS, THEME_GOLD);
}

static void draw_highlights(const Battle *battle, Canvas *canvas) {
    const ScriptOverlay *overlay = &battle->overlay;
    const Layout *layout = &battle->controls.layout;
    const int32_t own = controls_first_seat(&battle->controls);
    const Seat *seat = &match_state(battle->match)->seats[own];
    for (int32_t slot = 0; slot < MAX_HAND; slot++) {
        const Box box = layout->slots[own][slot];
        if (!box_is_empty(box) && seat->deck[seat->order[slot]] == overlay->card &&
            battle->controls.hands[own].slot != slot) {
            highlight(battle, canvas, box);
        }
    }
    if (overlay->cells.width > 0) {
        highlight(battle, canvas, layout_cells_box(layout, overlay->cells));
    }
    if (overlay->elixir) {
        highlight(battle, canvas, layout->elixir[own]);
    }
}

void prompt_widgets(const Battle *battle, Ui *ui) {
    const ScriptOverlay *overlay = &battle->overlay;
    Canvas *canvas = ui_canvas(ui);
    draw_highlights(battle, canvas);
    if (overlay->prompt[0] == '\0') {
        return;
    }
    const Box panel = panel_box(battle);
    canvas_fill(canvas, panel, colour_fade(THEME_PANEL, 94));
    canvas_frame(canvas, panel, LINE_DOTS, THEME_GOLD);
    ui_paragraph(ui,
                 (Box){panel.x + 2 * TEXT_DOTS, panel.y + DOTS / 2, panel.width - 4 * TEXT_DOTS,
                       text_rows(overlay) * DOTS},
                 ALIGN_CENTRE, THEME_TEXT, overlay->prompt);
    if (overlay->button != NULL) {
        char label[ABOUT_SIZE];
        snprintf(label, sizeof label, "%s (%s)", overlay->button,
                 ui_device(ui) == DEVICE_PAD ? "A" : "Enter");
        canvas_fill(canvas, box_inset(button_box(battle), 3 * LINE_DOTS), THEME_GOLD);
        canvas_label(canvas, button_box(battle), ALIGN_CENTRE, THEME_BACKGROUND, label);
    }
}

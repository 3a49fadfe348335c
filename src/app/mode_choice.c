#include "app/mode_choice.h"

#include "base/utf8.h"

ModeChoice mode_choice_named(const Rules *rules, const char *mode, const char *arena) {
    ModeChoice choice = {max_i32(rules_find_mode(rules, mode), 0), rules_find_arena(rules, arena)};
    if (choice.arena == NONE || !mode_has_arena(&rules->modes[choice.mode], choice.arena)) {
        choice.arena = rules->modes[choice.mode].arenas[0];
    }
    return choice;
}

static ModeChoice remembered(const Settings *settings, const Rules *rules) {
    ModeChoice choice = mode_choice_named(rules, settings->mode, settings->arena);
    if (choice.arena != rules_find_arena(rules, settings->arena)) {
        choice.arena = mode_menu_arena(rules, choice.mode);
    }
    return choice;
}

ModeChoice mode_choice_current(const App *app) {
    return remembered(profile_settings(app->profile), app->rules);
}

static int32_t next_arena(const Mode *mode, int32_t arena, int32_t step) {
    int32_t position = 0;
    while (position < mode->arena_count - 1 && mode->arenas[position] != arena) {
        position++;
    }
    return mode->arenas[(position + mode->arena_count + step) % mode->arena_count];
}

static Message list_modes(const Rules *rules) {
    Message names = {""};
    for (int32_t i = 0; i < rules->mode_count; i++) {
        names = message_of("%s%s%s", names.text, i > 0 ? ", " : "", rules->modes[i].name);
    }
    return names;
}

bool mode_choice_steppers(const Rules *rules, Ui *ui, Box box, ModeTip tip, ModeChoice *choice) {
    const Mode *mode = &rules->modes[choice->mode];
    const Arena *arena = &rules->arenas[choice->arena];
    const Box row = {box.x, box.y, box.width, 2 * DOTS};
    const int32_t mode_step = ui_stepper(ui, row, "Mode", mode->name);
    ui_tip(ui, tip == MODE_TIP_LIST ? list_modes(rules).text : mode->about);
    const int32_t arena_step = ui_stepper(ui, box_moved(row, 0, row.height), "Arena", arena->name);
    ui_tip(ui, arena->about);
    if (mode_step != 0 && rules->mode_count > 1) {
        choice->mode = (choice->mode + rules->mode_count + mode_step) % rules->mode_count;
        choice->arena = mode_menu_arena(rules, choice->mode);
    } else if (arena_step != 0) {
        choice->arena = next_arena(mode, choice->arena, arena_step);
    }
    return mode_step != 0 || arena_step != 0;
}

bool mode_choice_widget(App *app, const Rules *rules, Ui *ui, Box box, ModeTip tip,
                        ModeChoice *choice) {
    ModeChoice picked = *choice;
    if (!mode_choice_steppers(rules, ui, box, tip, &picked)) {
        return false;
    }
    Settings *settings = profile_settings(app->profile);
    utf8_copy_clean(settings->mode, sizeof settings->mode, rules->modes[picked.mode].id);
    // Passing through a mode that lacks the player's arena does not make them lose it.
    if (picked.mode == choice->mode && picked.arena != choice->arena) {
        utf8_copy_clean(settings->arena, sizeof settings->arena, rules->arenas[picked.arena].id);
    }
    *choice = remembered(settings, rules);
    app_save_settings(app);
    return true;
}

// The room's settings in the lobby, which its owner can change.
#include "base/utf8.h"
#include "lobby.h"
#include "sim/readout.h"

enum {
    OPTION_COLUMNS = 46,
    MAX_OFFERED_DELAY = 30,
};

static void request_match(const Lobby *lobby, const char *mode, const char *arena, Ticks delay) {
    RoomRequest request = {.kind = REQUEST_MATCH, .delay = delay};
    utf8_copy_clean(request.mode_id, sizeof request.mode_id, mode);
    utf8_copy_clean(request.arena_id, sizeof request.arena_id, arena);
    lobby_request(lobby, request);
}

static Ticks chosen_delay(const RoomSettings *settings) {
    return settings->delay_from_ping ? NET_DELAY_FROM_PING : settings->delay;
}

// NULL while the room's rules are not here.
static const Mode *find_mode(const Lobby *lobby) {
    const RoomSettings *settings = &lobby->view->state.settings;
    const Content *content = lobby->app->content;
    const int32_t mode = rules_find_mode(&content->rules, settings->mode_id);
    return settings->rules_hash == content->rules_hash && mode != NONE ? &content->rules.modes[mode]
                                                                       : NULL;
}

// A warning takes the place of what the mode is about, which is then left to the tip.
static void list_fixed_match(const Lobby *lobby, Ui *ui, Box box) {
    const RoomView *view = lobby->view;
    const Mode *mode = find_mode(lobby);
    const ModList *mods = &view->state.settings.mods;
    const Box row = {box.x, box.y, box.width, 2 * DOTS};
    const Box line = box_moved(row, 0, DOTS * 5 / 3);
    ui_panel(ui, box_inset(box, 2 * LINE_DOTS));
    ui_label(ui, row, ALIGN_CENTRE, THEME_TEXT, "%s in %s", view->state.settings.mode,
             view->state.settings.arena);
    if (mode != NULL && !mode_is_even(mode)) {
        ui_label(ui, line, ALIGN_CENTRE, THEME_WARNING, "Blue and Red have different rules.");
    } else if (mods->count > 0) {
        ui_label(ui, line, ALIGN_CENTRE, THEME_GOOD, "%s", mod_list_words(mods, UI_WIDTH - 2).text);
    } else if (view->custom_rules) {
        ui_label(ui, line, ALIGN_CENTRE, THEME_WARNING, "The host plays with custom rules.");
    } else if (mode != NULL) {
        ui_paragraph(ui, (Box){line.x + TEXT_DOTS, line.y, line.width - DOTS, line.height},
                     ALIGN_CENTRE, THEME_MUTED, mode->about);
    }
    if (mode != NULL) {
        ui_spot(ui, box, SPOT_POINTER_ONLY);
        ui_tip(ui, mode->about);
    }
}

// After a rejoin the room's rules need not be this run's, and the heir to a room on a server may
// not have them yet.
void lobby_list_match(Lobby *lobby, Ui *ui, Box box) {
    const RoomView *view = lobby->view;
    const Rules *rules = online_host_rules(lobby->app->online);
    if (!view->is_owner || rules == NULL || lobby->automatic || view->state.pairing != NONE) {
        list_fixed_match(lobby, ui, box);
        return;
    }
    const RoomSettings *settings = &lobby->view->state.settings;
    ModeChoice choice = mode_choice_named(rules, settings->mode_id, settings->arena_id);
    if (mode_choice_widget(lobby->app, rules, ui, box, MODE_TIP_ABOUT, &choice)) {
        request_match(lobby, rules->modes[choice.mode].id, rules->arenas[choice.arena].id,
                      chosen_delay(settings));
    }
}

Message lobby_word_delay(Ticks delay) {
    const int32_t hundredths = divide_rounded(delay * 100, TICKS_PER_SECOND);
    return message_of("%d.%02d s", (int)(hundredths / 100), (int)(hundredths % 100));
}

// For this room alone: the next one's pings may be longer.
void lobby_list_ping_offer(const Lobby *lobby, Ui *ui, Box box) {
    const RoomView *view = lobby->view;
    const RoomSettings *settings = &view->state.settings;
    if (view->ping_delay == 0) {
        return;
    }
    if (settings->delay == view->ping_delay) {
        canvas_label_sized(ui_canvas(ui), box, ALIGN_CENTRE, SMALL_TEXT, THEME_MUTED,
                           "As quick as the ping allows");
        return;
    }
    const bool is_short = !settings->delay_from_ping && settings->delay < view->ping_delay;
    const Message fact = message_of("The ping %s %s", is_short ? "needs" : "allows",
                                    lobby_word_delay(view->ping_delay).text);
    if (settings->delay_from_ping || !view->is_owner) {
        canvas_label_sized(ui_canvas(ui), box, ALIGN_CENTRE, SMALL_TEXT,
                           is_short ? THEME_WARNING : THEME_MUTED, fact.text);
        return;
    }
    if (ui_button_as(ui, box, message_of("%s: use that", fact.text).text,
                     is_short ? BUTTON_DANGER : BUTTON_PLAIN)) {
        request_match(lobby, settings->mode_id, settings->arena_id, view->ping_delay);
    }
    ui_tip(ui, is_short ? "With less, the match will keep stopping for the network."
                        : "Cards then land sooner after you play them.");
}

void lobby_list_open_hands(const Lobby *lobby, Ui *ui, Box box) {
    bool open = lobby->view->state.settings.open_hands;
    if (ui_toggle(ui, box, "Open hands", &open)) {
        lobby_request(lobby, (RoomRequest){.kind = REQUEST_OPEN_HANDS, .allowed = open});
    }
    ui_tip(ui, "Whether watchers, and the big screen, see the players' cards and elixir.");
}

static void list_delay(const Lobby *lobby, Ui *ui, Box box) {
    const RoomSettings *settings = &lobby->view->state.settings;
    const Message shown = message_of("%s%s", settings->delay_from_ping ? "Automatic: " : "",
                                     lobby_word_delay(settings->delay).text);
    const int32_t step = ui_stepper(ui, box, "Input delay", shown.text);
    ui_tip(ui,
           "How long a card takes to land. Automatic, the step before 0.03 s, follows the ping.");
    if (step != 0) {
        const Ticks now = min_i32(chosen_delay(settings), MAX_OFFERED_DELAY);
        const Ticks delay = (now + step + MAX_OFFERED_DELAY + 1) % (MAX_OFFERED_DELAY + 1);
        request_match(lobby, settings->mode_id, settings->arena_id, delay);
        profile_settings(lobby->app->profile)->input_delay = delay;
        app_save_settings(lobby->app);
    }
}

static void list_spectators(const Lobby *lobby, Ui *ui, Box box) {
    bool allowed = lobby->view->state.settings.spectators_allowed;
    if (ui_toggle(ui, box, "Spectators", &allowed)) {
        lobby_request(lobby, (RoomRequest){.kind = REQUEST_SPECTATORS, .allowed = allowed});
        profile_settings(lobby->app->profile)->allow_spectators = allowed;
        app_save_settings(lobby->app);
    }
    ui_tip(ui, "Whether others may watch. Turning it off sends away those who do.");
}

// Not for each key, since it takes a tenth of a second to hash.
static void send_password(Lobby *lobby) {
    RoomRequest request = {.kind = REQUEST_PASSWORD};
    utf8_copy_clean(request.password, sizeof request.password, lobby->password);
    lobby_request(lobby, request);
    lobby->password_edited = false;
}

// The room keeps only a password's hash, so after a rejoin its text is not known here.
static void list_password(Lobby *lobby, Ui *ui, Box box) {
    const bool unknown = lobby->view->state.settings.locked && !lobby->password_edited;
    const FieldResult field = ui_field(ui, box, "Password", lobby->password, sizeof lobby->password,
                                       unknown ? "Set; type another" : "None");
    ui_tip(ui, "Asked of whoever joins or watches from now on.");
    lobby->password_edited |= field.changed;
    if (lobby->password_edited && (field.submitted || !field.focused)) {
        send_password(lobby);
    }
}

void lobby_list_options(Lobby *lobby, Ui *ui) {
    const Box inside = ui_dialog(ui, "Options", OPTION_COLUMNS, 13);
    const Box row = {inside.x, inside.y, inside.width, 2 * DOTS};
    const Box half = {inside.x, inside.y + 11 * DOTS, inside.width / 2, 2 * DOTS};
    list_delay(lobby, ui, row);
    lobby_list_ping_offer(lobby, ui, box_moved(row, 0, 2 * DOTS));
    list_spectators(lobby, ui, box_moved(row, 0, 4 * DOTS));
    lobby_list_open_hands(lobby, ui, box_moved(row, 0, 6 * DOTS));
    list_password(lobby, ui, box_moved(row, 0, 8 * DOTS));
    if (ui_button_as(ui, half, "No password",
                     lobby->view->state.settings.locked ? BUTTON_PLAIN : BUTTON_DISABLED)) {
        lobby->password[0] = '\0';
        send_password(lobby);
    }
    if (ui_button_as(ui, box_moved(half, half.width, 0), "Done", BUTTON_PRIMARY) || ui_back(ui)) {
        lobby->dialog = LOBBY_NO_DIALOG;
        if (lobby->password_edited) {
            send_password(lobby);
        }
    }
}

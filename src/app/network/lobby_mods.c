// The room's mods in the lobby: which they are, how far they have come, and keeping one.
#include "app/outfit.h"
#include "gfx/paragraph.h"
#include "lobby.h"
#include "profile/mods.h"

enum {
    BUTTON_COLUMNS = 18,
    DIALOG_COLUMNS = 48,
    MOD_ROWS = 2, // each
    MODS_IN_VIEW = 4,
    TEXT_ROWS = 4,
};

bool lobby_awaits_cards(const Lobby *lobby) {
    return lobby->view->pack_stage == PACK_COMING;
}

void lobby_follow_mods(Lobby *lobby) {
    if (app_wear_room(lobby->app, lobby)) {
        lobby->deck_mode = NONE;
        lobby->ban_card = NONE;
        lobby->ban_page = 0;
    }
    lobby_follow_mode(lobby);
}

void lobby_close_mods(Lobby *lobby) {
    for (int32_t i = 0; i < MAX_MODS; i++) {
        mod_release(lobby->mods.offers[i].mod);
    }
    lobby->mods = (RoomMods){0};
}

static bool has_mod(const App *app, const Mod *mod) {
    const DataSource *own = &app_own_content(app)->source;
    OsPath path;
    Mod *kept = os_path_join(&path, profile_mods_folder(app->profile).text, mod->id, NULL)
                    ? mod_open(path.text, true, &(Faults){0})
                    : NULL;
    bool has = kept != NULL && kept->hash == mod->hash;
    mod_release(kept);
    for (int32_t i = 0; i < own->mod_count; i++) {
        has |= own->mods[i]->hash == mod->hash;
    }
    return has;
}

static void open_mods(Lobby *lobby) {
    RoomMods *mods = &lobby->mods;
    Pack pack;
    lobby_close_mods(lobby);
    pack_read(lobby->view->pack, &pack, NULL);
    mods->list = mod_list_of(&pack);
    for (int32_t i = 0; i < pack.mod_count; i++) {
        ModOffer *offer = &mods->offers[i];
        offer->mod = pack_open_mod(&pack, i, &offer->fault);
        offer->had = offer->mod != NULL && has_mod(lobby->app, offer->mod);
    }
    lobby->dialog = LOBBY_MODS;
}

void lobby_list_mods_button(Lobby *lobby, Ui *ui) {
    const RoomView *view = lobby->view;
    if (view->pack_stage == PACK_NONE) {
        return;
    }
    const Box box = box_text(TEXT_COLUMNS - BUTTON_COLUMNS, 0, BUTTON_COLUMNS, 2);
    const Message label = lobby_awaits_cards(lobby)
                              ? message_of("Fetching %d%%", (int)view->pack_percent)
                              : mod_list_words(&view->state.settings.mods, BUTTON_COLUMNS - 2);
    if (ui_button_as(ui, box, label.text,
                     lobby_awaits_cards(lobby) ? BUTTON_DISABLED : BUTTON_PLAIN)) {
        open_mods(lobby);
    }
    ui_tip(ui, lobby_awaits_cards(lobby) ? LOBBY_AWAITS_CARDS
                                         : "What this room plays with, and how to keep it.");
}

static void draw_offer(Ui *ui, Box row, const char *name, const ModOffer *offer) {
    const Box line = {row.x + TEXT_DOTS, row.y, row.width - 2 * TEXT_DOTS, row.height};
    ui_label(ui, (Box){line.x, line.y, line.width - 12 * TEXT_DOTS, line.height}, ALIGN_LEFT,
             THEME_TEXT, "%s", name);
    if (offer->had) {
        ui_label(ui, line, ALIGN_RIGHT, THEME_GOOD, "You have it");
    } else if (offer->mod != NULL) {
        ui_label(ui, line, ALIGN_RIGHT, THEME_MUTED, "%d KB", (int)(offer->mod->size / 1024 + 1));
    }
}

static void keep(App *app, ModOffer *offer) {
    Error error;
    ModId id;
    offer->had = profile_install_mod(app->profile, offer->mod, IF_TAKEN_KEEP_BOTH, &id, &error) !=
                 INSTALL_FAILED;
    if (offer->had) {
        app_toast(app, TOAST_GOOD, "Kept. Turn %s on under Mods, on the title.", offer->mod->name);
    } else {
        app_toast(app, TOAST_BAD, "Not kept: %s", error.message);
    }
}

// Returns the one that is selected.
static ModOffer *list_offers(RoomMods *mods, Ui *ui, Box box) {
    const ListResult rows = ui_list(ui, box, &mods->place, mods->list.count, MOD_ROWS);
    for (int32_t i = rows.first; i < rows.end; i++) {
        draw_offer(ui, ui_list_row(&rows, i), mods->list.names[i], &mods->offers[i]);
    }
    ModOffer *offer = &mods->offers[mods->place.selected];
    const Box text = {box.x, box.y + box.height + DOTS / 2, box.width, TEXT_ROWS * DOTS};
    if (offer->mod != NULL) {
        ui_paragraph(ui, text, ALIGN_LEFT, THEME_TEXT, offer->mod->about);
    } else {
        ui_paragraph(ui, text, ALIGN_LEFT, THEME_WARNING,
                     message_of("It cannot be kept: %s.", offer->fault.message).text);
    }
    return offer;
}

static const char *explanation(const Lobby *lobby) {
    if (lobby->mods.list.count == 0) {
        return "This room plays with a modified copy of the data. Everyone in it has its cards, "
               "art and sounds for as long as they stay.";
    }
    return app_is_visiting(lobby->app)
               ? "You have their cards, art and sounds while you are here. None is installed "
                 "unless you keep it."
               : "Everyone who joins gets their cards, art and sounds, and may keep them.";
}

void lobby_list_mods(Lobby *lobby, Ui *ui) {
    RoomMods *mods = &lobby->mods;
    const Message note = app_room_note(lobby->app);
    const char *words = note.text[0] != '\0' ? note.text : explanation(lobby);
    const int32_t top = min_i32(paragraph_rows(words, DIALOG_COLUMNS), 2 * TEXT_ROWS) + 1;
    const int32_t list_rows = min_i32(mods->list.count, MODS_IN_VIEW) * MOD_ROWS;
    const int32_t rows = top + (list_rows > 0 ? list_rows + TEXT_ROWS + 1 : 0);
    const Box inside =
        ui_dialog(ui, list_rows > 0 ? "This room's mods" : "Custom data", DIALOG_COLUMNS, rows + 2);
    ui_paragraph(ui, (Box){inside.x, inside.y, inside.width, (top - 1) * DOTS}, ALIGN_LEFT,
                 note.text[0] != '\0' ? THEME_WARNING : THEME_MUTED, words);
    Box button = {inside.x, inside.y + rows * DOTS, inside.width, 2 * DOTS};
    if (list_rows > 0) {
        ModOffer *offer = list_offers(
            mods, ui, (Box){inside.x, inside.y + top * DOTS, inside.width, list_rows * DOTS});
        const bool can_keep = offer->mod != NULL && !offer->had;
        button.width /= 2;
        if (ui_button_as(ui, button, "Keep this mod",
                         can_keep ? BUTTON_PRIMARY : BUTTON_DISABLED)) {
            keep(lobby->app, offer);
        }
        button.x += button.width;
    }
    if (ui_button(ui, button, "Close") || ui_back(ui)) {
        lobby->dialog = LOBBY_NO_DIALOG;
    }
}

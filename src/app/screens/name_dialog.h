// Asks what the player is called, before their first network game.
#ifndef APP_SCREENS_NAME_DIALOG_H
#define APP_SCREENS_NAME_DIALOG_H

#include "app/app.h"

// Starts as {0}.
typedef struct {
    char typed[PLAYER_NAME_SIZE];
} NameDialog;

bool name_dialog_is_needed(const App *app);

// With ANSWER_YES the name has been saved.
Answer name_dialog_list(NameDialog *dialog, App *app, Ui *ui);

#endif

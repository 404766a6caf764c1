target_sources(weaver_editor_ui PRIVATE
    CardList.cpp CheckStatusView.cpp Controls.cpp GoalCard.cpp IntentDock.cpp IntentEdits.cpp ProseEdit.cpp
    RoomForm.cpp RoomsDock.cpp UsesList.cpp WaiveDialog.cpp WaiverCard.cpp)

@import showrunner.reports.journal.Event
@import showrunner.reports.storage.Json
@param Event.Noted note
<p class="note ${Json.word(note.level())}">${note.text()}</p>

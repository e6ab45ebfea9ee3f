@import java.util.List
@import showrunner.reports.finding.Suspect
@param List<Suspect> suspects
@if(!suspects.isEmpty())
  <h4>Suspects</h4>
  <ol class="suspects">
    @for(Suspect suspect : suspects)
      <li><code>${suspect.place()}</code> <span class="faint">${suspect.why()}</span></li>
    @endfor
  </ol>
@endif

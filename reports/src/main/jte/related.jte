@import showrunner.reports.finding.CauseGroup
@import showrunner.reports.finding.Finding
@param CauseGroup group
@param Finding finding
<h4>May share a cause</h4>
<p class="faint">With these findings, since ${group.reason()}:</p>
<ul class="citations">
  @for(Finding other : group.without(finding))
    <li><a href="#finding-${other.id()}">${other.summary()}</a></li>
  @endfor
</ul>

@import showrunner.reports.evidence.Shot
@param ReportPage page
@param Shot shot
@param String label
!{var screen = shot.screen();}
!{int radius = Math.min(screen.width(), screen.height()) / 18;}
<figure class="${screen.width() > screen.height() ? "wide" : "tall"}">
  <svg class="shot ${page.pictures().use(screen)}" viewBox="0 0 ${screen.width()} ${screen.height()}" role="img" tabindex="0" aria-label="${label}: ${shot.caption()}">
    @if(shot.control() != null)
      <rect class="control" x="${shot.control().left()}" y="${shot.control().top()}" width="${shot.control().width()}" height="${shot.control().height()}" rx="${radius / 4}"></rect>
    @endif
    @if(shot.gesture() != null)
      !{var from = shot.gesture().from();}
      !{var to = shot.gesture().to();}
      @if(shot.gesture().drags())
        <line class="drag" x1="${from.x()}" y1="${from.y()}" x2="${to.x()}" y2="${to.y()}" stroke-width="${radius}"></line>
      @endif
      <circle class="touch" cx="${to.x()}" cy="${to.y()}" r="${radius}"></circle>
    @endif
    @if(shot.mark() != null)
      <rect class="mark" x="${shot.mark().left()}" y="${shot.mark().top()}" width="${shot.mark().width()}" height="${shot.mark().height()}" rx="${radius / 4}"></rect>
    @endif
  </svg>
  <figcaption>${label}</figcaption>
</figure>

import { useEffect } from 'preact/hooks';
import pages from 'virtual:manual';
import front from 'virtual:readme';
import { NoSuchPage, Tabs, focusOn, useTitle } from '../parts/basics.js';

const ENTRIES = front.contents.flatMap((part) => part.pages);

export function Manual({ page, query }: { page: string; query: URLSearchParams }) {
  const section = query.get('section');
  useEffect(() => {
    if (section) focusOn(section);
  }, [page, section]);
  useTitle(ENTRIES.find((entry) => entry.page === page)?.title ?? 'Manual');

  if (!Object.hasOwn(pages, page)) return <NoSuchPage />;
  return (
    <>
      <Tabs
        label="Manual"
        links={ENTRIES.map((entry) => [`#/manual/${entry.page}`, entry.title])}
        current={`#/manual/${page}`}
      />
      {/* The build made this HTML from docs/, so no visitor's text is in it. */}
      <article class="manual" dangerouslySetInnerHTML={{ __html: pages[page] }} />
    </>
  );
}

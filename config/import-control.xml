<?xml version="1.0"?>
<!DOCTYPE import-control PUBLIC "-//Checkstyle//DTD ImportControl Configuration 1.4//EN" "https://checkstyle.org/dtds/import_control_1_4.dtd">
<!-- Each edge between the packages. All may use core.record, and the NiFi layer all of the core. PackagesTest fails on a cycle. -->
<import-control pkg="io.datatransform" strategyOnMismatch="allowed">
  <subpackage name="cli">
    <disallow pkg="org.apache.nifi"/>
  </subpackage>
  <subpackage name="core">
    <allow pkg="io.datatransform.core.record"/>
    <disallow pkg="io.datatransform"/>
    <disallow pkg="org.apache.nifi"/>
    <subpackage name="config">
      <allow pkg="io.datatransform.core.format" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.format.csv" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.format.json" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.format.parquet" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.io" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.schema" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.table" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.text" exact-match="true" local-only="true"/>
    </subpackage>
    <subpackage name="editor">
      <allow pkg="io.datatransform.core.config" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.format" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.io" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.pipeline" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.pipeline.dryrun" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.pipeline.tests" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.pipeline.tests.syntax" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.pipeline.text" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.table" exact-match="true" local-only="true"/>
    </subpackage>
    <subpackage name="format">
      <allow pkg="io.datatransform.core.format.avro" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.format.csv" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.format.json" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.format.text" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.io" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.schema" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.text" exact-match="true" local-only="true"/>
      <subpackage name="avro">
        <allow pkg="io.datatransform.core.io" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.schema" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="csv">
        <allow pkg="io.datatransform.core.io" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.schema" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.text" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="json">
        <allow pkg="io.datatransform.core.io" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.json" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.path" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="parquet">
        <allow pkg="io.datatransform.core.io" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.schema" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="text">
        <allow pkg="io.datatransform.core.io" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.text" exact-match="true" local-only="true"/>
      </subpackage>
    </subpackage>
    <subpackage name="io">
      <allow pkg="io.datatransform.core.json" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.path" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.schema" exact-match="true" local-only="true"/>
    </subpackage>
    <subpackage name="jdbc">
      <allow pkg="io.datatransform.core.jdbc.activity" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.jdbc.column" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.jdbc.position" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.schema" exact-match="true" local-only="true"/>
      <subpackage name="column">
        <allow pkg="io.datatransform.core.json" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.schema" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="position">
        <allow pkg="io.datatransform.core.json" exact-match="true" local-only="true"/>
      </subpackage>
    </subpackage>
    <subpackage name="jolt">
      <allow pkg="io.datatransform.core.text" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.time" exact-match="true" local-only="true"/>
    </subpackage>
    <subpackage name="path">
      <allow pkg="io.datatransform.core.text" exact-match="true" local-only="true"/>
    </subpackage>
    <subpackage name="pipeline">
      <allow pkg="io.datatransform.core.io" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.path" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.pipeline.tests.syntax" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.pipeline.text" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.script" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.steps" exact-match="true" local-only="true"/>
      <subpackage name="api">
        <allow pkg="io.datatransform.core.io" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.path" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="dryrun">
        <allow pkg="io.datatransform.core.io" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.pipeline" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.pipeline.text" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="tests">
        <allow pkg="io.datatransform.core.format" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.io" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.path" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.pipeline" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.pipeline.tests.syntax" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.pipeline.text" exact-match="true" local-only="true"/>
        <subpackage name="syntax">
          <allow pkg="io.datatransform.core.config" exact-match="true" local-only="true"/>
          <allow pkg="io.datatransform.core.format" exact-match="true" local-only="true"/>
          <allow pkg="io.datatransform.core.io" exact-match="true" local-only="true"/>
          <allow pkg="io.datatransform.core.path" exact-match="true" local-only="true"/>
          <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
          <allow pkg="io.datatransform.core.pipeline.text" exact-match="true" local-only="true"/>
        </subpackage>
      </subpackage>
    </subpackage>
    <subpackage name="report">
      <allow pkg="io.datatransform.core.io" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.pipeline.dryrun" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.pipeline.tests" exact-match="true" local-only="true"/>
    </subpackage>
    <subpackage name="schema">
      <allow pkg="io.datatransform.core.time" exact-match="true" local-only="true"/>
    </subpackage>
    <subpackage name="script">
      <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.script.syntax" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.script.tree" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.script.value" exact-match="true" local-only="true"/>
      <subpackage name="library">
        <allow pkg="io.datatransform.core.json" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.net" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.script.value" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.text" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="syntax">
        <allow pkg="io.datatransform.core.script.library" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.script.tree" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.script.value" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.text" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="tree">
        <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.script.library" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.script.value" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.text" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="value">
        <allow pkg="io.datatransform.core.text" exact-match="true" local-only="true"/>
      </subpackage>
    </subpackage>
    <subpackage name="steps">
      <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.steps.base64" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.steps.control" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.steps.convert" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.steps.dates" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.steps.duplicates" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.steps.explode" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.steps.fields" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.steps.fingerprint" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.steps.flatten" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.steps.geoip" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.steps.grok" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.steps.network" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.steps.parse" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.steps.script" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.steps.text" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.steps.useragent" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.steps.web" exact-match="true" local-only="true"/>
      <subpackage name="base64">
        <allow pkg="io.datatransform.core.io" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.json" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.path" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.text" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="control">
        <allow pkg="io.datatransform.core.io" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.path" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.steps.fields" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="convert">
        <allow pkg="io.datatransform.core.json" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.net" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.path" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="dates">
        <allow pkg="io.datatransform.core.path" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.time" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="duplicates">
        <allow pkg="io.datatransform.core.io" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.path" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="explode">
        <allow pkg="io.datatransform.core.io" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.json" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.path" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="fields">
        <allow pkg="io.datatransform.core.jolt" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.path" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="fingerprint">
        <allow pkg="io.datatransform.core.path" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="flatten">
        <allow pkg="io.datatransform.core.io" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.schema" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="geoip">
        <allow pkg="io.datatransform.core.net" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="grok">
        <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.regex" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.steps.parse" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="network">
        <allow pkg="io.datatransform.core.net" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="parse">
        <allow pkg="io.datatransform.core.path" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.text" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="script">
        <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.script" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="text">
        <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.text" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="useragent">
        <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.steps.geoip" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.text" exact-match="true" local-only="true"/>
      </subpackage>
      <subpackage name="web">
        <allow pkg="io.datatransform.core.path" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.pipeline.api" exact-match="true" local-only="true"/>
        <allow pkg="io.datatransform.core.text" exact-match="true" local-only="true"/>
      </subpackage>
    </subpackage>
    <subpackage name="table">
      <allow pkg="io.datatransform.core.format.parquet" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.io" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.json" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.path" exact-match="true" local-only="true"/>
      <allow pkg="io.datatransform.core.schema" exact-match="true" local-only="true"/>
    </subpackage>
  </subpackage>
  <subpackage name="iceberg">
    <disallow pkg="io.datatransform.iceberg"/>
    <disallow pkg="io.datatransform.nifi"/>
    <disallow pkg="org.apache.nifi"/>
    <subpackage name="table">
      <allow pkg="io.datatransform.iceberg.schema" exact-match="true" local-only="true"/>
    </subpackage>
  </subpackage>
  <subpackage name="nifi">
    <allow pkg="io.datatransform.nifi.database" exact-match="true" local-only="true"/>
    <allow pkg="io.datatransform.nifi.merge" exact-match="true" local-only="true"/>
    <allow pkg="io.datatransform.nifi.support" exact-match="true" local-only="true"/>
    <disallow pkg="io.datatransform.nifi"/>
    <subpackage name="database">
      <allow pkg="io.datatransform.nifi.support" exact-match="true" local-only="true"/>
    </subpackage>
    <subpackage name="iceberg">
      <allow pkg="io.datatransform.nifi.support" exact-match="true" local-only="true"/>
    </subpackage>
    <subpackage name="merge">
      <allow pkg="io.datatransform.nifi.support" exact-match="true" local-only="true"/>
    </subpackage>
    <subpackage name="support">
      <allow pkg="io.datatransform.nifi.record" exact-match="true" local-only="true"/>
    </subpackage>
  </subpackage>
</import-control>
